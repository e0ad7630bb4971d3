import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let smilBegin = Rule(
        "smil-begin", .error,
        why:
            "A begin that is malformed, or names no animation or event, never comes. One bad entry among good ones, or one in end, is a warning."
    ) { model, report in
        for animation in model.smilAnimations {
            checkTimeList("begin", of: animation, in: model, report: report)
            checkTimeList("end", of: animation, in: model, report: report)
        }
    }

    private static func checkTimeList(
        _ attribute: String, of animation: SMILAnimation, in model: SVGModel, report: Report
    ) {
        guard let entries = animation.timeEntries(in: attribute) else { return }
        var faults = entries.compactMap { entry in
            var fault = fault(in: entry, model: model, report: report)
            if case .syncbase(let id, _) = entry.condition, fault != nil,
                let rightID = report.otherCase(of: id, in: model.elementsByID.keys)
            {
                fault?.fix = .reword(
                    attribute: attribute, of: animation.element, from: entry.text,
                    to: entry.text.replacing(id, with: rightID, maxReplacements: 1))
            }
            return fault
        }
        let neverStarts = attribute == "begin" && faults.count == entries.count
        if neverStarts, entries.isEmpty {
            faults.append(Complaint("it is empty", hint: #"remove it, or write begin="0s""#))
        }
        guard let fault = faults.first else { return }
        let outcome = neverStarts ? "the animation never starts" : "that entry never fires"
        report(
            at: animation.element.offset, "in \(attribute), \(fault.message), so \(outcome)",
            hint: fault.hint, isHarmless: !neverStarts || fault.isHarmless,
            fix: fault.fix)
    }

    private static func fault(in entry: SMILAnimation.TimeEntry, model: SVGModel, report: Report)
        -> Complaint?
    {
        switch entry.condition {
        case .offset, .indefinite:
            return nil
        case .malformed:
            return Complaint(
                "\(entry.text.quoted) is not a time",
                hint: #"write one such as "0.5s" or "other.end+1s", with ; between entries"#)
        case .syncbase(let id, _):
            guard let base = model.elementsByID[id] else { return missingID(id, in: model, report: report) }
            if base.isSMILAnimation { return nil }
            return Complaint(
                "\(id.quoted) is a <\(base.name)> and has no timing", hint: "put the id on its animation")
        case .event(let id, let name, _):
            if let id, model.elementsByID[id] == nil { return missingID(id, in: model, report: report) }
            return unknownEvent(name, in: model)
        }
    }

    private static func missingID(_ id: String, in model: SVGModel, report: Report) -> Complaint {
        let suggestion = report.suggestion(for: id, in: Array(model.elementsByID.keys))
        return Complaint(
            "no element has the id \(id.quoted)", hint: suggestion ?? "name an element of this file",
            isHarmless: model.hasScript)
    }

    private static func unknownEvent(_ name: String, in model: SVGModel) -> Complaint? {
        // A script can send any event.
        if Vocabulary.events.contains(name) || model.hasScript { return nil }
        let bareName = name.hasPrefix("on") ? String(name.dropFirst("on".count)) : name
        let suggestion = Suggestion.hint(
            for: bareName, in: Vocabulary.events + ["begin", "end", "indefinite"])
        // Inline, the page's scripts can too, so only a near miss is reported.
        if suggestion == nil, model.destination == .inline { return nil }
        return Complaint(
            "there is no event \(name.quoted)",
            hint: suggestion ?? "name an event such as click, or give a time")
    }

    static let smilBeginCycle = Rule(
        "smil-begin-cycle", .error, why: "Animations that only wait for each other never start."
    ) { model, report in
        // A script can start any animation.
        guard let first = offsetsOfStuckAnimations(in: model).min(), !model.hasScript else { return }
        report(
            at: first, "this animation waits for one that never starts, so nothing plays",
            hint: "add \"0s;\" to the begin of the first in the chain")
    }

    /// Follows the chains from each animation that can start by itself.
    /// Those that no chain reaches are stuck.
    private static func offsetsOfStuckAnimations(in model: SVGModel) -> Set<Int> {
        var waitersByID: [String: [SMILAnimation]] = [:]
        var stuckOffsets = Set<Int>()
        var started: [SMILAnimation] = []
        guard model.smilAnimations.contains(where: \.isAwaited) else { return [] }
        // A link to an animation starts it.
        let linkedIDs = Set(model.elements.filter { $0.name == "a" }.compactMap { $0.href?.fragmentID })
        for animation in model.smilAnimations {
            let awaitedIDs = animation.begins.compactMap { awaitedAnimationID($0.condition, in: model) }
            let onlyWaits = !awaitedIDs.isEmpty && awaitedIDs.count == animation.begins.count
            if onlyWaits, !linkedIDs.contains(animation.element["id"] ?? "") {
                stuckOffsets.insert(animation.element.offset)
            } else {
                started.append(animation)
            }
            for id in awaitedIDs { waitersByID[id, default: []].append(animation) }
        }
        while let animation = started.popLast() {
            guard let id = animation.element["id"], let waiters = waitersByID.removeValue(forKey: id) else {
                continue
            }
            for waiter in waiters where stuckOffsets.contains(waiter.element.offset) {
                stuckOffsets.remove(waiter.element.offset)
                started.append(waiter)
            }
        }
        return stuckOffsets
    }

    private static func awaitedAnimationID(_ condition: TimeCondition, in model: SVGModel) -> String? {
        guard case .syncbase(let id, _) = condition, let base = model.elementsByID[id] else { return nil }
        return base.isSMILAnimation ? id : nil
    }
}
