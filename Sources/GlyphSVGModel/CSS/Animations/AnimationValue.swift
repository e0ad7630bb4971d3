import GlyphSupport

/// The value of `animation` or of one of its longhands, with any `var()` already replaced.
package struct AnimationValue {
    private static let cssWordForSMILWord = [
        "indefinite": "infinite", "freeze": "forwards", "remove": "none", "discrete": "step-end",
    ]

    package private(set) var items: [AnimationItem] = []
    private(set) var fault: ValueFault?
    /// A number in a shorthand that has no time, such as the 2 of `animation: fade 2`.
    ///
    /// Browsers read it as a count, but it was surely meant as a time.
    package private(set) var bareNumber: Token?

    /// A CSS-wide keyword, or a property that is not known here, gives no items and no fault.
    init(property: String, _ tokens: [Token]) {
        let isShorthand = property == "animation"
        let suffix = property.dropFirst(AnimationLonghand.propertyPrefix.count)
        let longhand = AnimationLonghand(rawValue: String(suffix))
        guard isShorthand || longhand != nil, !tokens.isWideKeyword else { return }
        for words in tokens.commaSeparated {
            var item = AnimationItem()
            let refused = Self.read(words, into: &item, as: longhand)
            let number = isShorthand ? Self.numberMeantAsTime(in: words, item: item) : nil
            if let refused {
                // In `fade 2 infinite` the second count is refused, but the slip is the 2 with no unit.
                let isCount = refused.keyword == "infinite" || refused.kind == .number
                let culprit = isCount ? (number ?? refused) : refused
                fault = Self.fault(blaming: culprit, among: words, in: property, item: item)
                return
            }
            if let number { bareNumber = number }
            if words.isEmpty {
                fault = ValueFault(
                    kind: .invalid, message: "\(property) has an empty value", hint: "remove the stray comma")
            }
            items.append(item)
        }
    }

    /// Returns the first word that has no place in the item, if there is one.
    private static func read(
        _ words: [Token], into item: inout AnimationItem, as longhand: AnimationLonghand?
    ) -> Token? {
        for word in words {
            guard item.take(word, as: longhand) else { return word }
        }
        // A longhand takes only one word for each animation.
        return longhand == nil ? nil : words.dropFirst().first
    }

    private static func numberMeantAsTime(in words: [Token], item: AnimationItem) -> Token? {
        guard item.duration == nil, words.allSatisfy({ $0.seconds == nil }) else { return nil }
        return words.first { $0.kind == .number && $0.number > 0 }
    }

    private static func fault(
        blaming token: Token, among words: [Token], in property: String, item: AnimationItem
    ) -> ValueFault {
        if let fault = Easing.fault(in: token) ?? Calculation.fault(in: token) { return fault }
        // A SMIL word that comes early is taken as the name, and then the real name is refused.
        for word in [token.keyword, item.name] {
            guard let word, let css = cssWordForSMILWord[word] else { continue }
            return ValueFault(
                kind: .smilWord, message: "'\(word)' is SMIL, not CSS", hint: "write '\(css)'",
                correction: words.first { $0.keyword == word }.map { ($0, css) })
        }
        let takesTime =
            property == "animation" || property.hasSuffix("duration") || property.hasSuffix("delay")
        if token.kind == .number, takesTime { return .missingUnit(token, unit: "s") }
        return ValueFault(
            kind: .invalid, message: "\(property) cannot take \(token.spelling.quoted) here",
            hint: hint(forRefused: token))
    }

    private static func hint(forRefused token: Token) -> String {
        if token.kind == .dimension, token.seconds == nil { return "times are in s or ms" }
        if token.isDelimiter(":") { return "add the ';' that is missing before it" }
        let keywords = [
            Easing.keywords, AnimationItem.directions, AnimationItem.fillModes, ["infinite"],
            AnimationItem.playStates,
        ]
        return Suggestion.hint(for: token.text, in: Array(keywords.joined())) ?? "remove or correct it"
    }
}

/// One of the properties that the `animation` shorthand sets. The raw value is the name after "animation-".
enum AnimationLonghand: String, CaseIterable {
    case name
    case duration
    case delay
    case iterationCount = "iteration-count"
    case timingFunction = "timing-function"
    case direction
    case fillMode = "fill-mode"
    case playState = "play-state"

    static let propertyPrefix = "animation-"

    private static let properties = Dictionary(
        uniqueKeysWithValues: allCases.map { ($0, propertyPrefix + $0.rawValue) })

    var property: String { Self.properties[self] ?? "" }
}
