import GlyphMarkup

/// Which declaration really reaches each element.
final class Cascade {
    struct Match {
        let rule: StyleSheet.Rule
        let certainty: Certainty
        let specificity: Int
        let order: Int
    }

    /// For each element, the rules that match it.
    private(set) var matches: [[Match]]
    /// For each element, the declarations of its `style` attribute.
    let inline: [[Declaration]]
    let budget: Budget
    let matcher: SelectorMatcher
    private let registered: Set<String>

    init(_ elements: [SourceElement], sheet: StyleSheet, inline: [[Declaration]], budget: Budget) {
        (self.inline, self.budget, registered) = (inline, budget, sheet.registeredProperties)
        matcher = SelectorMatcher(budget: budget)
        matches = Array(repeating: [], count: elements.count)
        // A selector is tried only on the elements that have what its last compound names.
        var index: [String: [(order: Int, selector: Selector)]] = [:]
        for (order, rule) in sheet.rules.enumerated() {
            for selector in rule.selectors ?? [] {
                index[Self.key(of: selector), default: []].append((order, selector))
            }
        }
        guard !index.isEmpty else { return }
        for element in elements where !budget.isSpent {
            for key in ["*", element.name] + element.classes.map({ "." + $0 })
                + (element["id"].map { ["#" + $0] } ?? [])
            {
                for (order, selector) in index[key] ?? [] where !budget.isSpent {
                    let certainty = matcher.match(selector, element)
                    guard certainty != .no, budget.spend(on: .match),
                        budget.spend(sheet.rules[order].length, on: .token)
                    else {
                        continue
                    }
                    matches[element.index].append(
                        Match(
                            rule: sheet.rules[order], certainty: certainty, specificity: selector.specificity,
                            order: order))
                }
            }
        }
    }

    private static func key(of selector: Selector) -> String {
        var key = "*"
        for test in selector.compounds.last?.tests ?? [] {
            switch test {
            case .id(let id): return "#" + id
            case .class(let name): key = "." + name
            case .type(let name) where key == "*": key = name
            default: break
            }
        }
        return key
    }

    /// The winning declaration of a property, or of `shorthand`, on the element itself.
    func winner(_ name: String, shorthand: String? = nil, on element: SourceElement, in scenario: Scenario)
        -> Declaration?
    {
        var best: (rank: (Int, Int, Int, Int), declaration: Declaration)?
        func consider(_ declarations: [Declaration], isInline: Bool, layer: Int, specificity: Int, order: Int)
        {
            guard budget.spend(declarations.count, on: .comparison) else { return }
            for declaration in declarations
            where (declaration.name == name || declaration.name == shorthand)
                && declaration.animationFault == nil
            {
                let weight = (declaration.isImportant ? 2 : 0) + (isInline ? 1 : 0)
                let rank = (weight, declaration.isImportant ? -layer : layer, specificity, order)
                if best.map({ $0.rank <= rank }) ?? true { best = (rank, declaration) }
            }
        }
        guard budget.spend(matches[element.index].count, on: .comparison) else { return nil }
        for match in matches[element.index] {
            let certainty = min(
                match.certainty,
                scenario.reducesMotion ? match.rule.condition.reduced : match.rule.condition.normal)
            guard certainty == .yes || certainty == .maybe && scenario.includesPossible else { continue }
            consider(
                match.rule.declarations, isInline: false, layer: match.rule.layer,
                specificity: match.specificity, order: match.order)
        }
        consider(inline[element.index], isInline: true, layer: 0, specificity: 0, order: 0)
        return best?.declaration
    }

    /// The element's own value of a property, from CSS or else from its presentation attribute.
    func value(_ name: String, on element: SourceElement, in scenario: Scenario = .usual) -> [Token]? {
        guard let declaration = winner(name, on: element, in: scenario) else {
            return element[name].map { Tokenizer.tokens(in: $0, at: element.offset).words }
        }
        return (try? resolve(declaration.value, on: element, in: scenario))?.words
    }

    /// The declaration from which an element has a custom property's value, and the element that it is on.
    private func definition(of name: String, for element: SourceElement, in scenario: Scenario) -> (
        SourceElement, Declaration
    )? {
        for owner in element.lineage {
            guard let source = winner(name, on: owner, in: scenario) else { continue }
            guard source.value.isWideKeyword else { return (owner, source) }
            if source.value.words[0].keyword == "initial" { return nil }
        }
        return nil
    }

    /// Why a value with `var()` has none.
    enum Unresolved: Error {
        case undefined(String)
        case circular(String, offset: Int)
        case unknowable
    }

    /// `tokens` with each `var()` replaced.
    func resolve(_ tokens: [Token], on element: SourceElement, in scenario: Scenario) throws(Unresolved)
        -> [Token]
    {
        guard budget.spend(tokens.count, on: .token) else { throw .unknowable }
        var room = 2000
        return try resolve(tokens, on: element, in: scenario, depth: 0, within: [], room: &room)
    }

    /// - Parameters:
    ///   - within: The element's declarations whose values are being worked out.
    ///   - room: How many more tokens the value may grow by.
    private func resolve(
        _ tokens: [Token], on element: SourceElement, in scenario: Scenario, depth: Int,
        within: [Declaration], room: inout Int
    )
        throws(Unresolved) -> [Token]
    {
        guard tokens.usesVariables else { return tokens }
        var result: [Token] = []
        for var token in tokens {
            guard room > 0, depth < 32, budget.spend(on: .token) else { throw .unknowable }
            guard token.functionName == "var", let name = token.children.words.first?.text else {
                token.children = try resolve(
                    token.children, on: element, in: scenario, depth: depth + 1, within: within,
                    room: &room)
                result.append(token)
                continue
            }
            let fallback = token.children.firstIndex { $0.isDelimiter(",") }.map {
                Array(token.children[($0 + 1)...])
            }
            var fault: Unresolved?
            if let (owner, source) = definition(of: name, for: element, in: scenario) {
                let open = owner === element ? within : []
                guard !open.contains(where: { $0 === source }) else {
                    throw .circular(name, offset: source.offset)
                }
                room -= 1 + source.value.count
                do {
                    result += try resolve(
                        source.value, on: owner, in: scenario, depth: depth + 1, within: open + [source],
                        room: &room)
                    continue
                } catch {
                    if case .unknowable = error { throw error }
                    // No fallback saves a variable that is itself part of the circle.
                    if case .circular(_, let start) = error, open.contains(where: { $0.offset == start }) {
                        throw error
                    }
                    fault = error
                }
            }
            guard let fallback else {
                // Inside <defs>, a <use> may supply it.
                let isReused = element.lineage.contains { $0.name == "defs" || $0.name == "symbol" }
                throw registered.contains(name) || isReused ? .unknowable : fault ?? .undefined(name)
            }
            room -= 1 + fallback.count
            result += try resolve(
                fallback, on: element, in: scenario, depth: depth + 1, within: within, room: &room)
        }
        return result
    }
}
