import GlyphSupport

/// The lists of a SMIL animation, which must agree with each other.
extension Rule {
    static let keyframeLists = [
        values, keyTimesCount, keyTimesOrder, keySplines, keySplinesIgnored, keyPoints,
    ]

    private static let values = Rule(
        "smil-values", .error,
        why:
            "An animation with nothing to go to, an empty item in values, or a value that its attribute cannot take, does not play."
    ) { (animation: SMILAnimation) in
        let element = animation.element
        if animation.values == nil, element["to"] == nil, element["by"] == nil, animation.valueCount != nil,
            animation.keyPoints == nil
        {
            return (
                "<\(element.name)> has nothing to go to, so it never plays",
                animation.isMotion
                    ? "add a path or an <mpath>" : animation.isSet ? "add to" : "add values, or from and to"
            )
        }
        let name = animation.attributeName ?? ""
        if animation.values?.contains("") == true, !["class", "href", "xlink:href"].contains(name) {
            return ("values has an empty item, so the animation never plays", "remove the extra ;")
        }
        guard element.name == "animate" || animation.isSet else { return nil }
        let isScalar =
            Vocabulary.scalars.contains(name) && !["text", "tspan"].contains(animation.target?.name)
            || name == "opacity"
        guard isScalar || Vocabulary.paints.contains(name) else { return nil }
        let wrong = animation.givenValues.first { value in
            guard Double(decimal: value) == nil || !isScalar else { return false }
            let words = Tokenizer.tokens(in: value, at: 0).words
            guard isScalar else { return PaintCheck.fault(in: name, words) != nil }
            if words.first?.kind == .function || words.isWideKeyword {
                return words.contains { $0.isDelimiter(",") }
            }
            return words.count != 1
                || ![.number, .percentage, .dimension].contains(words[0].kind) && value != "auto"
        }
        return wrong.map {
            (
                "\(name) cannot be \($0.quoted), so the animation does not play",
                "give one \(isScalar ? "number" : "colour") for each value, with ; between them"
            )
        }
    }

    private static let keyTimesCount = Rule(
        "key-times-count", .error,
        why: "Browsers ignore an animation whose keyTimes and values differ in length."
    ) { (animation: SMILAnimation) in
        guard animation.calcMode != "paced", let times = animation.keyTimes,
            times.allSatisfy({ Double(decimal: $0) != nil }),
            let count = animation.valueCount, count != times.count,
            animation.values != nil || times.count < 2, animation.keyPoints == nil
        else { return nil }
        return (
            "there are \(times.count) keyTimes for \(count) values, so the animation never plays",
            "give one time for each value"
        )
    }

    private static let keyTimesOrder = Rule(
        "key-times", .error,
        why:
            "keyTimes are numbers that rise from 0, and end at 1 unless calcMode is discrete. Otherwise the animation is ignored."
    ) { (animation: SMILAnimation) in
        guard animation.calcMode != "paced", let items = animation.keyTimes else { return nil }
        let times = items.compactMap { Double(decimal: $0) }
        let fault: String? =
            if times.count < items.count {
                "are not all plain numbers"
            } else if !times.allSatisfy((0...1).contains) {
                "leave the range 0…1"
            } else if times != times.sorted() { "go backward" } else if times[0] != 0 {
                "do not start at 0"
            } else if times[times.count - 1] != 1, animation.calcMode != "discrete", times.count > 1 {
                "do not end at 1"
            } else { nil }
        return fault.map {
            (
                "keyTimes \($0), so the animation never plays",
                #"write fractions with ; between them, as in "0;0.5;1""#
            )
        }
    }

    private static let keySplines = Rule(
        "key-splines", .error,
        why: "Each interval needs one spline of four numbers in 0…1. Unlike in CSS, none may overshoot."
    ) { (animation: SMILAnimation) in
        guard animation.calcMode == "spline", let splines = animation.keySplines else { return nil }
        for spline in splines {
            guard let numbers = spline.numberList, numbers.count == 4 else {
                return (
                    "the spline \(spline.quoted) is not four numbers, so the animation never plays",
                    "write x1 y1 x2 y2, with ; between splines"
                )
            }
            if !numbers.allSatisfy((0...1).contains) {
                return (
                    "the spline \(spline.quoted) leaves 0…1, so the animation never plays",
                    "to overshoot, add a value past the target"
                )
            }
        }
        guard let count = animation.valueCount ?? animation.keyTimes?.count, count > 1,
            splines.count != count - 1
        else { return nil }
        return (
            "there are \(splines.count) keySplines for \(count - 1) intervals, so the animation never plays",
            "give one fewer than there are values"
        )
    }

    private static let keySplinesIgnored = Rule(
        "key-splines-ignored", .error,
        why: #"keySplines do nothing without calcMode="spline", so the easing is lost."#
    ) { (animation: SMILAnimation) in
        guard animation.keySplines != nil,
            animation.element["calcMode"] == nil || animation.calcMode == "linear"
        else { return nil }
        return (
            "keySplines are ignored, so the animation plays without its easing", #"add calcMode="spline""#
        )
    }

    private static let keyPoints = Rule(
        "key-points", .error,
        why:
            "keyPoints are places on a path from 0 to 1, one for each of the keyTimes. Otherwise the motion is ignored."
    ) { (animation: SMILAnimation) in
        guard let points = animation.keyPoints else { return nil }
        if !points.allSatisfy({ Double(decimal: $0).map((0...1).contains) ?? false }) {
            return (
                "keyPoints are not all numbers in 0…1, so nothing moves",
                #"write fractions of the path, as in "0;0.5;1""#
            )
        }
        let count = animation.keyTimes?.count ?? 0
        return count == points.count
            ? nil
            : (
                "there are \(points.count) keyPoints for \(count) keyTimes, so nothing moves",
                "give one time for each point"
            )
    }
}
