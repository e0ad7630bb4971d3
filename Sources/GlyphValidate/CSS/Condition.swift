/// Whether a rule applies, for a viewer who does not ask for reduced motion and for one who does.
struct Condition {
    var normal = Certainty.yes
    var reduced = Certainty.yes

    static let always = Condition()
    static let unknown = Condition(normal: .maybe, reduced: .maybe)
    static let never = Condition(normal: .no, reduced: .no)

    var isOnlyForReducedMotion: Bool { normal == .no && reduced != .no }
    var negated: Condition { Condition(normal: normal.negated, reduced: reduced.negated) }

    func and(_ other: Condition) -> Condition {
        Condition(normal: min(normal, other.normal), reduced: min(reduced, other.reduced))
    }
    func or(_ other: Condition) -> Condition { negated.and(other.negated).negated }
}

extension Condition {
    /// A media query list.
    init(media tokens: [Token]) {
        self =
            tokens.words.isEmpty
            ? .always : tokens.commaSeparated.reduce(.never) { $0.or(Self.query($1[...])) }
    }

    private static func query(_ words: ArraySlice<Token>) -> Condition {
        let words = words.drop { $0.keyword == "only" }
        if words.first?.keyword == "not" {
            return query(words.dropFirst().drop { $0.keyword == "not" }).negated
        }
        let terms = words.filter { $0.keyword != "and" && $0.keyword != "or" }.map(term)
        return words.contains { $0.keyword == "or" }
            ? terms.reduce(.never) { $0.or($1) } : terms.reduce(.always) { $0.and($1) }
    }

    private static func term(_ token: Token) -> Condition {
        guard token.kind == .parentheses else {
            return ["all", "screen"].contains(token.keyword)
                ? .always : token.kind == .ident ? .never : .unknown
        }
        let inside = token.children.words
        if inside.first?.kind == .parentheses || inside.first?.keyword == "not" { return query(inside[...]) }
        guard inside.first?.keyword == "prefers-reduced-motion" else { return .unknown }
        let reduce = Condition(normal: .no, reduced: .yes)
        if inside.count == 1 || inside.last?.keyword == "reduce" { return reduce }
        return inside.last?.keyword == "no-preference" ? reduce.negated : .never
    }
}
