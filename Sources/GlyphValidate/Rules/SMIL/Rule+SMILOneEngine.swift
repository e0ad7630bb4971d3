import GlyphSVGModel
import GlyphSupport

extension Rule {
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
