import GlyphSupport

/// When SMIL animations start and how long they last.
extension Rule {
    static let timing = [duration, begin, neverStarts, keyword, oneEngine]

    private static let duration = Rule(
        "smil-duration", .error,
        why: "Without a dur above zero, in SMIL's own clock syntax, an animation never moves."
    ) { (animation: SMILAnimation) in
        let hint = #"write a time such as dur="2s", "500ms" or "00:01.5""#
        guard let text = animation.element["dur"] else {
            return animation.isSet ? nil : ("<\(animation.element.name)> has no dur, so it never moves", hint)
        }
        guard !["indefinite", "media"].contains(text.trimmed) else { return nil }
        guard let seconds = animation.duration else {
            return ("dur \(text.quoted) is not a clock value, so the animation never plays", hint)
        }
        return seconds > 0 || animation.isSet
            ? nil : ("dur \(text.quoted) is not above zero, so the animation never moves", hint)
    }

    private static let begin = Rule(
        "smil-begin", .error,
        why:
            "A begin that is malformed, or names no animation or event, never comes. One bad entry among good ones, or one in end, is a warning."
    ) { document, report in
        for animation in document.smil {
            for attribute in ["begin", "end"] {
                guard let entries = animation.conditions(attribute) else { continue }
                let faults = entries.compactMap {
                    document.fault(in: $0.condition, text: $0.text, report: report)
                }
                let isDead = attribute == "begin" && faults.count == entries.count
                guard
                    let fault = faults.first
                        ?? (isDead ? ("it is empty", #"remove it, or write begin="0s""#) : nil)
                else { continue }
                report(
                    at: animation.element.offset,
                    "in \(attribute), \(fault.message), so "
                        + (isDead ? "the animation never starts" : "that entry never fires"),
                    hint: fault.hint, isHarmless: !isDead)
            }
        }
    }

    private static let neverStarts = Rule(
        "smil-begin-cycle", .error, why: "Animations that only wait for each other never start."
    ) { document, report in
        var waiting: [String: [SMILAnimation]] = [:]
        var (stuck, ready) = (Set<Int>(), [SMILAnimation]())
        for animation in document.smil {
            let bases = animation.begins.compactMap { entry -> String? in
                guard case .syncbase(let id, _) = entry.condition,
                    SMILAnimation.elementNames.contains(document.ids[id]?.name ?? "")
                else { return nil }
                return id
            }
            if bases.isEmpty || bases.count < animation.begins.count {
                ready.append(animation)
            } else {
                stuck.insert(animation.element.offset)
            }
            for id in bases { waiting[id, default: []].append(animation) }
        }
        while let started = ready.popLast() {
            let woken = started.element["id"].flatMap { waiting.removeValue(forKey: $0) } ?? []
            ready += woken.filter { stuck.remove($0.element.offset) != nil }
        }
        guard let first = stuck.min(), !document.hasScript else { return }
        report(
            at: first, "this animation waits for one that never starts, so nothing plays",
            hint: "add \"0s;\" to the begin of the first in the chain")
    }

    private static let keyword = Rule(
        "smil-keyword", .error,
        why:
            "SMIL has words of its own. CSS's, such as infinite and forwards, are ignored, so an animation stops or snaps back."
    ) { (animation: SMILAnimation) in
        let choices: KeyValuePairs = [
            "fill": ["freeze", "remove"], "additive": ["sum", "replace"], "accumulate": ["sum", "none"],
            "restart": ["always", "whenNotActive", "never"],
        ]
        for (name, words) in choices {
            guard let value = animation.element[name], !words.contains(value.trimmed),
                name != "fill" || !["auto", "none"].contains(value)
            else { continue }
            let outcome = name == "fill" ? "the animation snaps back at its end" : "it is ignored"
            return (
                "\(name) cannot be \(value.quoted), so \(outcome)",
                "write \(words.map(\.quoted).listed(with: "or"))"
            )
        }
        for name in ["repeatCount", "repeatDur"] {
            guard let value = animation.element[name]?.trimmed, value != "indefinite" else { continue }
            guard !(((name == "repeatDur" ? ClockValue(value)?.seconds : Double(decimal: value)) ?? 0) > 0)
            else { continue }
            return (
                "\(name) cannot be \(value.quoted), so the animation does not repeat",
                "write 'indefinite', or a value above 0"
            )
        }
        return nil
    }

    private static let oneEngine = Rule(
        "smil-one-engine", .warning,
        why: "Some spellings that the specification forbids play in Chromium or in Firefox, but not in both."
    ) { (animation: SMILAnimation) in
        for entry in animation.begins + (animation.conditions("end") ?? []) {
            switch entry.condition {
            case .syncbase(let id, true), .event(let id?, _, true):
                return (
                    "Firefox reads the hyphen in \(id.quoted) as a minus sign, and never starts this",
                    "take the hyphen out of the id"
                )
            default: break
            }
        }
        if let text = animation.element["dur"], let value = ClockValue(text), value.isLoose, value.seconds > 0
        {
            return ("only Chromium accepts dur \(text.quoted)", "write \"\(value.seconds.decimal())s\"")
        }
        if !["discrete", "linear", "paced", "spline"].contains(animation.calcMode) {
            return (
                "calcMode \(animation.calcMode.quoted) is unknown, so only Chromium plays this",
                "write linear, discrete, paced or spline"
            )
        }
        if animation.calcMode == "spline", animation.keySplines == nil {
            return (
                "calcMode is spline but there are no keySplines, so only Firefox plays this",
                "add keySplines, or remove calcMode"
            )
        }
        if animation.values == nil, !animation.isMotion, animation.calcMode != "paced",
            let times = animation.keyTimes, times.count > 2
        {
            return (
                "from and to make 2 values for \(times.count) keyTimes, so only Chromium plays this",
                "list a value for each time in values"
            )
        }
        return nil
    }
}

extension Document {
    fileprivate func fault(in condition: TimeCondition, text: String, report: Report) -> Report.Complaint? {
        switch condition {
        case .offset, .indefinite: return nil
        case .malformed:
            return (
                "\(text.quoted) is not a time",
                #"write one such as "0.5s" or "other.end+1s", with ; between entries"#
            )
        case .syncbase(let id, _) where ids[id] == nil, .event(let id?, _, _) where ids[id] == nil:
            return (
                "no element has the id \(id.quoted)",
                report.suggestion(for: id, in: Array(ids.keys)) ?? "name an element of this file"
            )
        case .syncbase(let id, _):
            let name = ids[id]?.name ?? ""
            return SMILAnimation.elementNames.contains(name)
                ? nil : ("\(id.quoted) is a <\(name)> and has no timing", "put the id on its animation")
        case .event(_, let name, _):
            // A script can send any event.
            guard !Vocabulary.events.contains(name), !hasScript else { return nil }
            let hint = Suggestion.hint(
                for: name.hasPrefix("on") ? String(name.dropFirst(2)) : name,
                in: Vocabulary.events + ["begin", "end", "indefinite"])
            return hint == nil && destination == .inline
                ? nil
                : ("there is no event \(name.quoted)", hint ?? "name an event such as click, or give a time")
        }
    }
}
