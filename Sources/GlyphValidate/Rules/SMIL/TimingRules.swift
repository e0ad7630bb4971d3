import GlyphSVGModel
import GlyphSupport

/// When SMIL animations start and how long they last.
extension Rule {
    static let timingRules = [smilDuration, smilBegin, smilBeginCycle, smilKeyword, smilOneEngine]

    private static let smilDuration = Rule(
        "smil-duration", .error,
        why: "Without a dur above zero, in SMIL's own clock syntax, an animation never moves."
    ) { (animation: SMILAnimation) in
        let hint = #"write a time such as dur="2s", "500ms" or "00:01.5""#
        // With no duration, the first value holds from the begin on. That is all that is meant, if there is no other.
        let holdsItsValue =
            animation.isSet
            || (!animation.startsFromCurrentValue && Set(animation.givenValues).count == 1
                && animation.element["by"] == nil)
        guard let text = animation.element["dur"] else {
            if holdsItsValue || (animation.isAwaited && !animation.ends.isEmpty) { return nil }
            return Complaint("<\(animation.element.name)> has no dur, so it never moves", hint: hint)
        }
        if ["indefinite", "media"].contains(text.trimmed) { return nil }
        guard let seconds = animation.duration else {
            return Complaint(
                "dur \(text.quoted) is not a clock value, so the animation \(holdsItsValue ? "never ends" : "never plays")",
                hint: hint, isHarmless: holdsItsValue)
        }
        if seconds > 0 || holdsItsValue { return nil }
        return Complaint("dur \(text.quoted) is not above zero, so the animation never moves", hint: hint)
    }

    private static let smilKeyword = Rule(
        "smil-keyword", .error,
        why:
            "SMIL has words of its own. CSS's, such as infinite and forwards, are ignored, so an animation stops or snaps back."
    ) { (animation: SMILAnimation) in
        wrongKeyword(in: animation) ?? wrongRepeat(in: animation)
    }

    private static let keywordsByAttribute: KeyValuePairs<String, [String]> = [
        "fill": ["freeze", "remove"],
        "additive": ["sum", "replace"],
        "accumulate": ["sum", "none"],
        "restart": ["always", "whenNotActive", "never"],
    ]

    private static func wrongKeyword(in animation: SMILAnimation) -> Complaint? {
        for (name, keywords) in keywordsByAttribute {
            guard let value = animation.element[name], !keywords.contains(value.trimmed) else { continue }
            // These are not SVG's words either, but whoever writes them expects the default, and gets it.
            if name == "fill", ["auto", "none"].contains(value) { continue }
            let outcome = name == "fill" ? "the animation snaps back at its end" : "it is ignored"
            let word = value.trimmed.asciiLowercased
            let meansFreeze = name == "fill" && word == "forwards"
            return Complaint(
                "\(name) cannot be \(value.quoted), so \(outcome)",
                hint: "write \(keywords.map(\.quoted).listed(with: "or"))",
                isHarmless: meansUsualValue(word, of: name)
                    || (name == "fill" && animation.activeDuration.isInfinite && animation.ends.isEmpty),
                fix: meansFreeze
                    ? animation.fix(name, to: "freeze") : animation.fix(ofCaseIn: name, among: keywords))
        }
        return nil
    }

    /// Whether a word that is ignored asks for what happens anyway. Editors leave a shape's colour in `fill`.
    private static func meansUsualValue(_ word: String, of attribute: String) -> Bool {
        if word.isEmpty { return true }
        switch attribute {
        case "fill": return word == "remove" || word.hasPrefix("#")
        case "restart": return ["always", "true", "yes"].contains(word)
        default: return ["replace", "none", "false", "no"].contains(word)
        }
    }

    private static func wrongRepeat(in animation: SMILAnimation) -> Complaint? {
        let names = ["repeatCount", "repeatDur"]
        for name in names {
            guard let value = animation.element[name]?.trimmed, value != "indefinite" else { continue }
            let amount = name == "repeatDur" ? ClockValue.parse(value)?.seconds : Double(decimal: value)
            if let amount, amount > 0 { continue }
            let meansOnce = amount == 0 || ["", "none", "once"].contains(value)
            let repeatsAnyway = names.contains { animation.element[$0]?.trimmed == "indefinite" }
            let meansForEver = ["infinite", "infinity", "indefinite"].contains(value.asciiLowercased)
            return Complaint(
                "\(name) cannot be \(value.quoted), so \(repeatsAnyway ? "it is ignored" : "the animation does not repeat")",
                hint: "write 'indefinite', or a value above 0", isHarmless: meansOnce || repeatsAnyway,
                fix: meansForEver ? animation.fix(name, to: "indefinite") : nil)
        }
        return nil
    }

    static let smilOneEngine = Rule(
        "smil-one-engine", .warning,
        why: "Some spellings that the specification forbids play in Chromium or in Firefox, but not in both."
    ) { (animation: SMILAnimation) in
        if let complaint = hyphenInAwaitedID(of: animation) { return complaint }
        if let complaint = nonstandardDuration(of: animation) { return complaint }
        if let complaint = nonstandardCalcMode(of: animation) { return complaint }
        return surplusKeyTimes(of: animation)
    }

    private static func hyphenInAwaitedID(of animation: SMILAnimation) -> Complaint? {
        for entry in animation.begins + animation.ends {
            switch entry.condition {
            case .syncbase(let id, hasBareHyphen: true), .event(let id?, _, hasBareHyphen: true):
                return Complaint(
                    "Firefox reads the hyphen in \(id.quoted) as a minus sign, and never starts this",
                    hint: "take the hyphen out of the id")
            default:
                continue
            }
        }
        return nil
    }

    private static func nonstandardDuration(of animation: SMILAnimation) -> Complaint? {
        guard let value = animation.clock, value.isChromiumOnly, value.seconds > 0,
            let text = animation.element["dur"]
        else { return nil }
        return Complaint(
            "only Chromium accepts dur \(text.quoted)", hint: "write \"\(value.seconds.decimal())s\"")
    }

    private static func nonstandardCalcMode(of animation: SMILAnimation) -> Complaint? {
        let calcModes = ["discrete", "linear", "paced", "spline"]
        guard calcModes.contains(animation.calcMode) else {
            return Complaint(
                "calcMode \(animation.calcMode.quoted) is unknown, so only Chromium plays this",
                hint: "write linear, discrete, paced or spline",
                fix: animation.wouldPlay() ? animation.fix(ofCaseIn: "calcMode", among: calcModes) : nil)
        }
        guard animation.calcMode == "spline", animation.keySplines == nil else { return nil }
        return Complaint(
            "calcMode is spline but there are no keySplines, so only Firefox plays this",
            hint: "add keySplines, or remove calcMode")
    }

    private static func surplusKeyTimes(of animation: SMILAnimation) -> Complaint? {
        let hasOnlyEnds = animation.values == nil && !animation.isMotion
        guard hasOnlyEnds, animation.calcMode != "paced" else { return nil }
        guard let times = animation.keyTimes, times.count > 2 else { return nil }
        return Complaint(
            "from and to make 2 values for \(times.count) keyTimes, so only Chromium plays this",
            hint: "list a value for each time in values")
    }
}
