import GlyphSupport

/// The value of `animation` or of one of its longhands, with any `var()` already replaced.
struct AnimationValue {
    /// One of the animations in a list. What the declaration does not give is `nil`.
    struct Item {
        var name: String?
        /// Not a number where it is computed in a way that is not followed here.
        var duration: Double?
        var count: Double?
        var easing: Token?
        var direction, fillMode, playState: String?
        var hasDelay = false
    }

    private(set) var items: [Item] = []
    private(set) var fault: ValueFault?

    private static let easings = [
        "ease", "linear", "ease-in", "ease-out", "ease-in-out", "step-start", "step-end",
    ]
    private static let directions = ["normal", "reverse", "alternate", "alternate-reverse"]
    private static let fillModes = ["none", "forwards", "backwards", "both"]
    private static let smilWords = [
        "indefinite": "infinite", "freeze": "forwards", "remove": "none", "discrete": "step-end",
    ]
    private static let longhands = [
        "name", "duration", "delay", "iteration-count", "timing-function", "direction", "fill-mode",
        "play-state",
    ]

    init(_ property: String, _ tokens: [Token]) {
        let longhand = property == "animation" ? nil : String(property.dropFirst("animation-".count))
        guard longhand.map(Self.longhands.contains) ?? true, !tokens.isWideKeyword else { return }
        for words in tokens.commaSeparated {
            var item = Item()
            let refused = words.first { !Self.take($0, into: &item, as: longhand) }
            // In `animation: fade 2`, the number is a count, and was surely meant as a time.
            let number =
                longhand == nil && item.duration == nil && words.allSatisfy { $0.seconds == nil }
                ? words.first { $0.kind == .number && $0.number > 0 } : nil
            if let token = refused ?? (longhand != nil ? words.dropFirst().first : nil) {
                fault = Self.fault(
                    token.keyword == "infinite" || token.kind == .number ? number ?? token : token,
                    in: property, item: item)
                return
            }
            bareNumber = number ?? bareNumber
            if words.isEmpty {
                fault = ValueFault(
                    kind: .invalid, message: "\(property) has an empty value", hint: "remove the stray comma")
            }
            items.append(item)
        }
    }

    /// A number in a shorthand that has no time.
    private(set) var bareNumber: Token?

    /// Gives `token` to the first part of the animation that can take it, as the shorthand's grammar does.
    private static func take(_ token: Token, into item: inout Item, as longhand: String?) -> Bool {
        func fill<Value>(_ name: String, _ slot: inout Value?, with value: Value?) -> Bool {
            guard longhand ?? name == name, slot == nil, let value else { return false }
            slot = value
            return true
        }
        func word(among choices: [String]) -> String? {
            token.keyword.flatMap { choices.contains($0) ? $0 : nil }
        }
        let isEasing = ["cubic-bezier", "steps", "linear"].contains(token.functionName)
        if token.kind == .function, !isEasing {
            // A calculation may be a time or a count. One that is not followed is taken on trust.
            guard Calculation.functions.contains(token.functionName ?? ""),
                Calculation.fault(in: token) == nil
            else { return false }
            if let result = Calculation.evaluate(token) { return take(result, into: &item, as: longhand) }
            item.duration = item.duration ?? .nan
            return true
        }
        if let seconds = token.seconds ?? (token.keyword == "auto" && longhand == "duration" ? .nan : nil) {
            // A negative time can only be the delay.
            if !(seconds < 0), fill("duration", &item.duration, with: seconds) { return true }
            defer { item.hasDelay = true }
            return longhand ?? "delay" == "delay" && !item.hasDelay
        }
        let count =
            token.keyword == "infinite"
            ? Double.infinity : token.kind == .number && token.number >= 0 ? token.number : nil
        let name = token.kind == .string || token.kind == .ident ? token.text : nil
        return fill(
            "timing-function", &item.easing,
            with: isEasing && easingFault(token) == nil || word(among: easings) != nil ? token : nil)
            || fill("iteration-count", &item.count, with: count)
            || fill("direction", &item.direction, with: word(among: directions))
            || fill("fill-mode", &item.fillMode, with: word(among: fillModes))
            || fill("play-state", &item.playState, with: word(among: ["running", "paused"]))
            || fill("name", &item.name, with: name)
    }

    private static func easingFault(_ token: Token) -> ValueFault? {
        let arguments = token.children.commaSeparated
        guard !token.children.contains(where: { $0.kind == .function }) else { return nil }
        let numbers = arguments.compactMap { $0.count == 1 && $0[0].kind == .number ? $0[0].number : nil }
        switch token.functionName {
        case "cubic-bezier" where numbers.count != 4 || arguments.count != 4:
            return ValueFault(
                kind: .invalid, message: "cubic-bezier() needs four numbers with commas",
                hint: "write cubic-bezier(.4, 0, .2, 1)")
        case "cubic-bezier" where !(0...1).contains(numbers[0]) || !(0...1).contains(numbers[2]):
            return ValueFault(
                kind: .easingRange, message: "\(token.spelling) has an x outside 0…1",
                hint: "only the second and fourth numbers may overshoot")
        case "steps" where numbers.count != 1 || numbers[0] < 1 || numbers[0] != numbers[0].rounded():
            return ValueFault(
                kind: .invalid, message: "steps() needs a whole number above 0",
                hint: "write steps(4) or steps(4, end)")
        default: return nil
        }
    }

    private static func fault(_ token: Token, in property: String, item: Item) -> ValueFault {
        if let fault = easingFault(token) ?? Calculation.fault(in: token) { return fault }
        for word in [token.keyword, item.name] {
            guard let word, let css = smilWords[word] else { continue }
            return ValueFault(kind: .smilWord, message: "'\(word)' is SMIL, not CSS", hint: "write '\(css)'")
        }
        if token.kind == .number,
            property == "animation" || property.hasSuffix("duration") || property.hasSuffix("delay")
        {
            return .missingUnit(token, "s")
        }
        let keywords = easings + directions + fillModes + ["infinite", "running", "paused"]
        let hint =
            token.kind == .dimension && token.seconds == nil
            ? "times are in s or ms"
            : token.isDelimiter(":")
                ? "add the ';' that is missing before it" : Suggestion.hint(for: token.text, in: keywords)
        return ValueFault(
            kind: .invalid, message: "\(property) cannot take \(token.spelling.quoted) here",
            hint: hint ?? "remove or correct it")
    }
}

extension Token {
    var seconds: Double? {
        kind != .dimension ? nil : text == "s" ? number : text == "ms" ? number / 1000 : nil
    }
}

extension [Token] {
    /// Whether the value is one that every property takes, such as `inherit`.
    var isWideKeyword: Bool {
        let words = words
        return words.count == 1
            && ["inherit", "initial", "unset", "revert", "revert-layer"].contains(words[0].keyword)
    }
}
