import GlyphSVGModel
import GlyphSupport

/// The lists of a SMIL animation, which must agree with each other.
extension Rule {
    static let keyframeListRules = [
        smilValues, keyTimesCount, keyTimes, keySplines, keySplinesIgnored, keyPoints,
    ]
    /// An animation that breaks one of these does not play at all.
    static let rulesOnAgreement = [smilValues, keyTimesCount, keyTimes, keySplines, keyPoints]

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
        let times = items.compactMap { Double(decimal: $0) }
        let hint = #"write fractions with ; between them, as in "0;0.5;1""#
        guard times.count == items.count else {
            return Complaint("keyTimes are not all plain numbers, so the animation never plays", hint: hint)
        }
        let isDiscrete = animation.calcMode == "discrete"
        guard let exactFault = fault(inKeyTimes: times, mayEndEarly: isDiscrete) else { return nil }
        let isAlongPath = animation.followsPath && animation.keyPoints == nil
        guard
            let fault = fault(inKeyTimes: times.map(asChromiumReads), mayEndEarly: isDiscrete || isAlongPath)
        else {
            return .chromiumOnly("keyTimes \(exactFault)", hint: hint)
        }
        return Complaint("keyTimes \(fault), so the animation never plays", hint: hint)
    }

    /// It keeps some seven digits, which hides the rounding errors of a script that made the file.
    private static func asChromiumReads(_ number: Double) -> Double { Double(Float(number)) }

    /// What is wrong, in words that follow "keyTimes".
    private static func fault(inKeyTimes times: [Double], mayEndEarly: Bool) -> String? {
        if !times.allSatisfy((0...1).contains) { return "leave the range 0…1" }
        if times != times.sorted() { return "go backward" }
        if times.first != 0 { return "do not start at 0" }
        let mustEndAtOne = !mayEndEarly && times.count > 1
        if mustEndAtOne, times.last != 1 { return "do not end at 1" }
        return nil
    }

    private static let keySplines = Rule(
        "key-splines", .error,
        why: "Each interval needs one spline of four numbers in 0…1. Unlike in CSS, none may overshoot."
    ) { (animation: SMILAnimation) in
        animation.calcMode == "spline" ? faultInSplines(of: animation) : nil
    }

    private static func faultInSplines(of animation: SMILAnimation) -> Complaint? {
        guard let splines = animation.keySplines else { return nil }
        let form = "write x1 y1 x2 y2, with ; between splines"
        let range = "to overshoot, add a value past the target"
        var oddity: Complaint?
        var count = 0
        for spline in splines {
            // Chromium takes a space for a semicolon, but not a comma.
            guard let numbers = spline.numberList, !numbers.isEmpty,
                numbers.count == 4 || (numbers.count % 4 == 0 && !spline.contains(","))
            else {
                return Complaint(
                    "the spline \(spline.quoted) is not four numbers, so the animation never plays",
                    hint: form)
            }
            guard numbers.map(asChromiumReads).allSatisfy((0...1).contains) else {
                return Complaint(
                    "the spline \(spline.quoted) leaves 0…1, so the animation never plays", hint: range)
            }
            if numbers.count > 4 { oddity = .chromiumOnly("the splines have no ; between them", hint: form) }
            if !numbers.allSatisfy((0...1).contains) {
                oddity = .chromiumOnly("the spline \(spline.quoted) leaves 0…1", hint: "round its numbers")
            }
            count += numbers.count / 4
        }
        guard let valueCount = animation.valueCount ?? animation.keyTimes?.count else { return oddity }
        let intervalCount = valueCount - 1
        guard intervalCount > 0, count != intervalCount else { return oddity }
        return Complaint(
            "there are \(count) keySplines for \(intervalCount) intervals, so the animation never plays",
            hint: "give one fewer than there are values")
    }

    private static let keySplinesIgnored = Rule(
        "key-splines-ignored", .error,
        why: #"keySplines do nothing without calcMode="spline", so the easing is lost."#
    ) { (animation: SMILAnimation) in
        guard let splines = animation.keySplines else { return nil }
        guard animation.element["calcMode"] == nil || animation.calcMode == "linear" else { return nil }
        let areStraight = splines.allSatisfy { spline in
            let numbers = spline.numberList ?? []
            return spline.isEmpty
                || (numbers.count == 4 && numbers[0] == numbers[1] && numbers[2] == numbers[3])
        }
        return Complaint(
            "keySplines are ignored, so the animation plays without its easing",
            hint: #"add calcMode="spline""#,
            isHarmless: areStraight,
            fix: fix(makingSplinesCountIn: animation))
    }

    private static func fix(makingSplinesCountIn animation: SMILAnimation) -> Fix? {
        func has(_ name: String) -> Bool {
            animation.element.attributes.contains { $0.name.asciiLowercased == name }
        }
        guard !has("calcmode"), !animation.isMotion || has("keytimes") else { return nil }
        // Between from and to, Chromium heeds a spline only if there are keyTimes.
        let additions =
            has("values") || has("keytimes")
            ? ["calcMode": "spline"] : ["calcMode": "spline", "keyTimes": "0;1"]
        return animation.wouldPlay(adding: additions)
            ? .addAttributes(additions, toTagAt: animation.element.offset) : nil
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

    static let smilValues = Rule(
        "smil-values", .error,
        why:
            "An animation with nothing to go to, an empty item in values, or a value that its attribute cannot take, does not play."
    ) { (animation: SMILAnimation) in
        guard !animation.isTimer else { return nil }
        if let complaint = missingValues(in: animation) { return complaint }
        if let complaint = emptyValue(in: animation) { return complaint }
        return unfitValue(in: animation)
    }

    private static func missingValues(in animation: SMILAnimation) -> Complaint? {
        let element = animation.element
        let hasValues = animation.values != nil || element["to"] != nil || element["by"] != nil
        let hasPath = animation.followsPath || animation.keyPoints != nil
        if hasValues || hasPath { return nil }
        let hint =
            switch element.name {
            case "animateMotion": "add a path or an <mpath>"
            case "set": "add to"
            default: "add values, or from and to"
            }
        return Complaint("<\(element.name)> has nothing to go to, so it never plays", hint: hint)
    }

    private static func emptyValue(in animation: SMILAnimation) -> Complaint? {
        guard let values = animation.values, values.contains("") else { return nil }
        let mayBeEmpty = ["class", "href", "xlink:href"].contains(animation.attributeName)
        if mayBeEmpty { return nil }
        return Complaint("values has an empty item, so the animation never plays", hint: "remove the extra ;")
    }

    /// Only attributes that take one number or one colour are checked.
    private static func unfitValue(in animation: SMILAnimation) -> Complaint? {
        guard animation.element.name == "animate" || animation.isSet else { return nil }
        guard let name = animation.attributeName else { return nil }
        let takesNumber = takesOneNumber(name, onElementNamed: animation.target?.name)
        guard takesNumber || Vocabulary.paintProperties.contains(name) else { return nil }
        let unfit = animation.givenValues.first { value in
            takesNumber ? !mayBeOneNumber(value) : !mayBePaint(value, of: name)
        }
        guard let unfit else { return nil }
        let kind = takesNumber ? "number" : "colour"
        return Complaint(
            "\(name) cannot be \(unfit.quoted), so the animation does not play",
            hint: "give one \(kind) for each value, with ; between them")
    }

    private static func takesOneNumber(_ attribute: String, onElementNamed element: String?) -> Bool {
        // On text, attributes such as x take a list, with a number for each character.
        let isText = element == "text" || element == "tspan"
        return isText ? attribute == "opacity" : Vocabulary.scalarAttributes.contains(attribute)
    }

    private static func mayBeOneNumber(_ value: String) -> Bool {
        if Double(decimal: value) != nil { return true }
        let words = Tokenizer.tokens(in: value, at: 0).words
        if words.isWideKeyword { return true }
        // The result of a function is not known, but a comma outside it is surely meant as a semicolon.
        if words.first?.kind == .function { return !words.contains { $0.isDelimiter(",") } }
        guard words.count == 1 else { return false }
        return words[0].isNumeric || value == "auto"
    }

    private static func mayBePaint(_ value: String, of attribute: String) -> Bool {
        PaintCheck.fault(in: attribute, Tokenizer.tokens(in: value, at: 0).words) == nil
    }
}
