/// Whether a rule applies, for a viewer who does not ask for reduced motion and for one who does.
package struct Condition {
    package let normal: Certainty
    let reduced: Certainty

    static let always = Condition(normal: .yes, reduced: .yes)
    static let unknown = Condition(normal: .maybe, reduced: .maybe)
    static let never = Condition(normal: .no, reduced: .no)
    static let reducedMotion = Condition(normal: .no, reduced: .yes)

    package var isOnlyForReducedMotion: Bool { normal == .no && reduced != .no }
    var negated: Condition { Condition(normal: normal.negated, reduced: reduced.negated) }

    func certainty(in scenario: Scenario) -> Certainty { scenario.reducesMotion ? reduced : normal }

    func and(_ other: Condition) -> Condition {
        Condition(normal: min(normal, other.normal), reduced: min(reduced, other.reduced))
    }

    func or(_ other: Condition) -> Condition {
        Condition(normal: max(normal, other.normal), reduced: max(reduced, other.reduced))
    }
}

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

/// Yes, no, or "it depends on something that the file does not say".
///
/// The cases are in rising order, so `min` means "and" and `max` means "or".
package enum Certainty: Comparable {
    case no, maybe, yes

    init(_ isTrue: Bool) { self = isTrue ? .yes : .no }

    var negated: Certainty {
        switch self {
        case .no: .yes
        case .maybe: .maybe
        case .yes: .no
        }
    }
}

/// The circumstances in which a file is viewed, which decide the rules that apply.
package struct Scenario: Hashable {
    /// Whether the viewer prefers reduced motion.
    var reducesMotion = false
    /// Whether to count rules that apply only at times, such as on `:hover` or in a dark scheme.
    var includesPossible = false

    package static let usual = Scenario()
    package static let reduced = Scenario(reducesMotion: true)
    package static let possible = Scenario(includesPossible: true)

    /// Whether a rule that applies with this certainty counts.
    func admits(_ certainty: Certainty) -> Bool {
        switch certainty {
        case .yes: true
        case .maybe: includesPossible
        case .no: false
        }
    }
}
