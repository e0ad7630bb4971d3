import GlyphSVGModel
import GlyphSupport

/// What SMIL animations act on.
extension Rule {
    static let targetRules = [attributeName, transformElement, transformValue, transformHidden]

    private static let attributeName = Rule(
        "attribute-name", .error,
        why:
            "An attributeName that is missing, unknown, wrongly cased or not on the target element animates nothing."
    ) { (animation: SMILAnimation) in
        guard !animation.isMotion, !animation.isTimer, let target = animation.target else { return nil }
        guard let known = Vocabulary.attributesByElement[target.name] else { return nil }
        guard let name = animation.attributeName, !name.isEmpty else {
            let hint =
                animation.isTransform ? #"add attributeName="transform""# : "name the attribute to animate"
            return Complaint("there is no attributeName, so nothing moves", hint: hint)
        }
        if known.contains(name) || Vocabulary.commonAttributes.contains(name) { return nil }
        // Prefixed attributes and custom properties can have any name.
        if name.contains(":") || name.hasPrefix("--") { return nil }
        let suggestion = suggestion(forAttribute: name, among: known)
        // Under a name of no meaning, it may be only a clock for others.
        let mayBeTimer =
            animation.isAwaited && suggestion == nil && !Vocabulary.isAttributeOfSomeElement(name)
        return Complaint(
            "<\(target.name)> has no attribute \(name.quoted), so nothing moves",
            hint: suggestion ?? "name one that it has, or move it with <animateTransform>",
            isHarmless: mayBeTimer,
            fix: animation.fix(ofCaseIn: "attributeName", among: known + Vocabulary.commonAttributes))
    }

    /// Circles are placed by their centre and rectangles by their corner, and the two are often mixed up.
    private static let counterpartCoordinates = ["cx": "x", "cy": "y", "x": "cx", "y": "cy"]

    private static func suggestion(forAttribute name: String, among known: [String]) -> String? {
        if let counterpart = counterpartCoordinates[name], known.contains(counterpart) {
            return "did you mean '\(counterpart)'?"
        }
        // An attribute of some other element is not a misspelling.
        if Vocabulary.isAttributeOfSomeElement(name) { return nil }
        return Suggestion.hint(for: name, in: known + Vocabulary.commonAttributes.sorted())
    }

    private static let transformElement = Rule(
        "transform-element", .error,
        why: "A transform is animated by <animateTransform>, which animates nothing else."
    ) { (animation: SMILAnimation) in
        guard let name = animation.attributeName, !animation.isTimer else { return nil }
        let namesTransform = Vocabulary.transformAttributes.contains(name)
        if animation.element.name == "animate", namesTransform {
            return Complaint(
                "<animate> cannot animate \(name), so nothing moves",
                hint: #"write <animateTransform type="translate" …> with plain numbers"#)
        }
        guard animation.isTransform, !namesTransform else { return nil }
        // A miscased "transform" is left to attribute-name.
        if Vocabulary.transformAttributes.contains(name.asciiLowercased) { return nil }
        return Complaint(
            "<animateTransform> cannot animate \(name.quoted), so nothing moves",
            hint: #"write attributeName="transform", or use <animate>"#)
    }

    /// How many numbers a value of each type of `animateTransform` may have.
    private static let numberCountsByTransformType: KeyValuePairs<String, [Int]> = [
        "translate": [1, 2], "scale": [1, 2], "rotate": [1, 3], "skewX": [1], "skewY": [1],
    ]

    private static let transformValue = Rule(
        "transform-value", .error,
        why: "animateTransform has five types, and each takes a fixed number of plain numbers, with no units."
    ) { (animation: SMILAnimation) in
        guard animation.isTransform, !animation.isTimer else { return nil }
        let type = animation.transformType
        guard let allowedCounts = numberCountsByTransformType.first(where: { $0.key == type })?.value else {
            let types = numberCountsByTransformType.map(\.key)
            return Complaint(
                "there is no transform type \(type.quoted), so nothing moves",
                hint: Suggestion.hint(for: type, in: types) ?? "choose \(types.listed(with: "or"))",
                fix: animation.fix(ofCaseIn: "type", among: types))
        }
        // An empty value is left to smil-values.
        for value in animation.givenValues where !value.isEmpty {
            if let numbers = value.numberList, allowedCounts.contains(numbers.count) { continue }
            let counts = allowedCounts.map(String.init).listed(with: "or")
            let noun = allowedCounts == [1] ? "number" : "numbers"
            return Complaint(
                "\(value.quoted) is not a value for \(type), so nothing moves",
                hint: "give \(counts) plain \(noun), with no unit or function")
        }
        return nil
    }

    static let transformHidden = Rule(
        "transform-hidden", .error,
        why:
            "A later animateTransform with values of its own replaces an earlier one unless it is additive, so the earlier never shows."
    ) { model, report in
        let timedTransforms = model.smilAnimations.filter { $0.isTransform && $0.interval != nil }
        let groups = Dictionary(grouping: timedTransforms, by: AnimatedAttribute.init).values
        for group in groups where (2...maxTransformsCompared).contains(group.count) {
            for cover in group where !cover.isAdditive && !cover.startsFromCurrentValue {
                guard let hidden = group.first(where: { cover.hides($0) }) else { continue }
                report(
                    at: cover.element.offset,
                    "this \(cover.transformType) replaces the \(hidden.transformType) for its whole run, so that never shows",
                    hint: #"add additive="sum" here, or animate a parent <g>"#)
            }
        }
    }

    /// Every pair of animations on one attribute is compared, so a larger group is passed over.
    private static let maxTransformsCompared = 64
}

/// One attribute of one element, for which several animations may compete.
private struct AnimatedAttribute: Hashable {
    let targetIndex: Int?
    let name: String?

    init(_ animation: SMILAnimation) {
        targetIndex = animation.target?.index
        name = animation.attributeName
    }
}

extension SMILAnimation {
    /// Whether this animation overrides `other` for all the time that `other` would be seen to move.
    fileprivate func hides(_ other: SMILAnimation) -> Bool {
        guard other !== self, let own = interval, let others = other.interval else { return false }
        let otherMoves = Set(other.givenValues).count > 1 || other.startsFromCurrentValue
        guard otherMoves else { return false }
        // The one that starts later wins. Of two that start together, the later in the file wins.
        let startTogether = own.lowerBound == others.lowerBound
        let wins = startTogether ? element.index > other.element.index : own.lowerBound > others.lowerBound
        guard wins else { return false }
        // Nothing is seen before the document loads, at time 0.
        let coversStart = own.lowerBound <= max(others.lowerBound, 0)
        let coversEnd = element["fill"] == "freeze" || others.upperBound <= own.upperBound
        return coversStart && coversEnd
    }
}
