extension Condition {
    /// Reads a media query list. An empty one always applies.
    init(media tokens: [Token]) {
        if tokens.words.isEmpty {
            self = .always
        } else {
            self = Self.any(of: tokens.commaSeparated.map { Self.query($0[...]) })
        }
    }

    private static func any(of conditions: [Condition]) -> Condition {
        conditions.reduce(.never) { $0.or($1) }
    }
    private static func all(of conditions: [Condition]) -> Condition {
        conditions.reduce(.always) { $0.and($1) }
    }

    private static func query(_ words: ArraySlice<Token>) -> Condition {
        let words = words.drop { $0.keyword == "only" }
        if words.first?.keyword == "not" {
            return query(words.drop { $0.keyword == "not" }).negated
        }
        let terms = words.filter { $0.keyword != "and" && $0.keyword != "or" }.map(term)
        let isAlternatives = words.contains { $0.keyword == "or" }
        return isAlternatives ? any(of: terms) : all(of: terms)
    }

    private static func term(_ token: Token) -> Condition {
        switch token.kind {
        case .ident:
            let isOnScreen = token.keyword == "all" || token.keyword == "screen"
            return isOnScreen ? .always : .never
        case .parentheses:
            let words = token.children.words
            let isNestedQuery = words.first?.kind == .parentheses || words.first?.keyword == "not"
            return isNestedQuery ? query(words[...]) : feature(words)
        default:
            return .unknown
        }
    }

    private static func feature(_ words: [Token]) -> Condition {
        guard words.first?.keyword == "prefers-reduced-motion" else { return .unknown }
        if words.count == 1 { return .reducedMotion }
        switch words.last?.keyword {
        case "reduce": return .reducedMotion
        case "no-preference": return .reducedMotion.negated
        default: return .never
        }
    }
}
