import GlyphSupport

/// The lists of a SMIL animation, which must agree with each other.
extension Rule {
    static let keyframeListRules = [
        smilValues, keyTimesCount, keyTimes, keySplines, keySplinesIgnored, keyPoints,
    ]

    private static let keyTimesCount = Rule(
        "key-times-count", .error,
        why: "Browsers ignore an animation whose keyTimes and values differ in length."
    ) { (animation: SMILAnimation) in
        // A paced animation ignores its keyTimes.
        guard animation.calcMode != "paced", let times = animation.keyTimes else { return nil }
        guard let valueCount = animation.valueCount, valueCount != times.count else { return nil }
        // These cases are left to key-times, key-points and smil-one-engine, in that order.
        guard times.allSatisfy({ Double(decimal: $0) != nil }) else { return nil }
        guard animation.keyPoints == nil else { return nil }
        if animation.values == nil, times.count > 2 { return nil }
        return Complaint(
            "there are \(times.count) keyTimes for \(valueCount) values, so the animation never plays",
            hint: "give one time for each value")
    }

    private static let keyTimes = Rule(
        "key-times", .error,
        why:
            "keyTimes are numbers that rise from 0, and end at 1 unless calcMode is discrete. Otherwise the animation is ignored."
    ) { (animation: SMILAnimation) in
        guard animation.calcMode != "paced", let items = animation.keyTimes else { return nil }
        guard let fault = fault(inKeyTimes: items, isDiscrete: animation.calcMode == "discrete") else {
            return nil
        }
        return Complaint(
            "keyTimes \(fault), so the animation never plays",
            hint: #"write fractions with ; between them, as in "0;0.5;1""#)
    }

    /// What is wrong, in words that follow "keyTimes".
    private static func fault(inKeyTimes items: [String], isDiscrete: Bool) -> String? {
        let times = items.compactMap { Double(decimal: $0) }
        if times.count < items.count { return "are not all plain numbers" }
        if !times.allSatisfy((0...1).contains) { return "leave the range 0…1" }
        if times != times.sorted() { return "go backward" }
        if times.first != 0 { return "do not start at 0" }
        let mustEndAtOne = !isDiscrete && times.count > 1
        if mustEndAtOne, times.last != 1 { return "do not end at 1" }
        return nil
    }

    private static let keySplines = Rule(
        "key-splines", .error,
        why: "Each interval needs one spline of four numbers in 0…1. Unlike in CSS, none may overshoot."
    ) { (animation: SMILAnimation) in
        guard animation.calcMode == "spline", let splines = animation.keySplines else { return nil }
        for spline in splines {
            if let complaint = fault(inSpline: spline) { return complaint }
        }
        guard let valueCount = animation.valueCount ?? animation.keyTimes?.count else { return nil }
        let intervalCount = valueCount - 1
        guard intervalCount > 0, splines.count != intervalCount else { return nil }
        return Complaint(
            "there are \(splines.count) keySplines for \(intervalCount) intervals, so the animation never plays",
            hint: "give one fewer than there are values")
    }

    private static func fault(inSpline spline: String) -> Complaint? {
        guard let numbers = spline.numberList, numbers.count == 4 else {
            return Complaint(
                "the spline \(spline.quoted) is not four numbers, so the animation never plays",
                hint: "write x1 y1 x2 y2, with ; between splines")
        }
        if numbers.allSatisfy((0...1).contains) { return nil }
        return Complaint(
            "the spline \(spline.quoted) leaves 0…1, so the animation never plays",
            hint: "to overshoot, add a value past the target")
    }

    private static let keySplinesIgnored = Rule(
        "key-splines-ignored", .error,
        why: #"keySplines do nothing without calcMode="spline", so the easing is lost."#
    ) { (animation: SMILAnimation) in
        guard animation.keySplines != nil else { return nil }
        guard animation.element["calcMode"] == nil || animation.calcMode == "linear" else { return nil }
        return Complaint(
            "keySplines are ignored, so the animation plays without its easing",
            hint: #"add calcMode="spline""#)
    }

    private static let keyPoints = Rule(
        "key-points", .error,
        why:
            "keyPoints are places on a path from 0 to 1, one for each of the keyTimes. Otherwise the motion is ignored."
    ) { (animation: SMILAnimation) in
        guard let points = animation.keyPoints else { return nil }
        let fractions = points.compactMap { Double(decimal: $0) }
        guard fractions.count == points.count, fractions.allSatisfy((0...1).contains) else {
            return Complaint(
                "keyPoints are not all numbers in 0…1, so nothing moves",
                hint: #"write fractions of the path, as in "0;0.5;1""#)
        }
        let timeCount = animation.keyTimes?.count ?? 0
        guard timeCount != points.count else { return nil }
        return Complaint(
            "there are \(points.count) keyPoints for \(timeCount) keyTimes, so nothing moves",
            hint: "give one time for each point")
    }
}
