import GlyphMarkup

/// Which declaration really reaches each element.
package final class Cascade {
    /// A rule whose selector matches an element, or may.
    package struct Match {
        package let rule: StyleRule
        let certainty: Certainty
        let specificity: Int
        /// The place of the rule in the style sheet.
        let ruleIndex: Int

        /// All that the cascade asks of a match.
        struct Identity: Hashable {
            let ruleIndex, specificity: Int
            let certainty: Certainty
        }

        var identity: Identity {
            Identity(ruleIndex: ruleIndex, specificity: specificity, certainty: certainty)
        }

        /// Whether both the selector and the conditions around the rule hold.
        func applies(in scenario: Scenario) -> Certainty {
            min(certainty, rule.condition.certainty(in: scenario))
        }
    }

    /// By element index, the rules that match.
    package private(set) var matches: [[Match]]
    let budget: Budget
    package let matcher: SelectorMatcher
    /// Custom properties that `@property` gives a value.
    let registeredProperties: Set<String>
    /// By element index, the declarations of the `style` attribute.
    private let inlineStyles: [[Declaration]]

    init(_ elements: [SourceElement], sheet: StyleSheet, inlineStyles: [[Declaration]], budget: Budget) {
        self.inlineStyles = inlineStyles
        self.budget = budget
        registeredProperties = sheet.registeredProperties
        matcher = SelectorMatcher(budget: budget)
        matches = Array(repeating: [], count: elements.count)
        let index = SelectorIndex(sheet.rules)
        guard !index.isEmpty else { return }
        for element in elements where !budget.isSpent {
            matches[element.index] = findMatches(for: element, among: sheet.rules, index: index)
        }
    }

    /// The winning declaration of a property, or of `shorthand`, on the element itself.
    package func winner(
        _ name: String, shorthand: String? = nil, on element: SourceElement, in scenario: Scenario
    ) -> Declaration? {
        guard !matches[element.index].isEmpty || !inlineStyles[element.index].isEmpty else { return nil }
        var winner: Declaration?
        var winningPriority: Priority?

        /// `match` is `nil` for the `style` attribute.
        func consider(_ declarations: [Declaration], from match: Match?) {
            guard budget.spend(declarations.count, on: .comparison) else { return }
            for declaration in declarations where declaration.name == name || declaration.name == shorthand {
                guard declaration.animationFault == nil else { continue }
                let priority = Priority(isImportant: declaration.isImportant, match: match)
                // Of two with equal priority, the later wins.
                if let winningPriority, priority < winningPriority { continue }
                winner = declaration
                winningPriority = priority
            }
        }

        guard budget.spend(matches[element.index].count, on: .comparison) else { return nil }
        for match in matches[element.index] where scenario.admits(match.applies(in: scenario)) {
            consider(match.rule.declarations, from: match)
        }
        consider(inlineStyles[element.index], from: nil)
        return winner
    }

    /// The words of the element's own value of a property, from CSS or else from its presentation attribute.
    package func value(_ name: String, on element: SourceElement, in scenario: Scenario = .usual) -> [Token]?
    {
        if let declaration = winner(name, on: element, in: scenario) {
            return try? resolve(declaration.value, on: element, in: scenario).words
        }
        guard let attribute = element[name] else { return nil }
        return Tokenizer.tokens(in: attribute, at: element.offset).words
    }

    /// `tokens` with each `var()` replaced.
    package func resolve(
        _ tokens: [Token], on element: SourceElement, in scenario: Scenario
    ) throws(VariableResolver.Failure) -> [Token] {
        guard budget.spend(tokens.count, on: .token) else { throw .unknowable }
        var resolver = VariableResolver(cascade: self, scenario: scenario)
        return try resolver.resolve(tokens, on: element)
    }

    private func findMatches(for element: SourceElement, among rules: [StyleRule], index: SelectorIndex)
        -> [Match]
    {
        var found: [Match] = []
        index.forEachEntry(of: element) { entry in
            guard !budget.isSpent else { return }
            let certainty = matcher.match(entry.selector, element)
            guard certainty != .no else { return }
            let rule = rules[entry.ruleIndex]
            guard budget.spend(on: .match), budget.spend(rule.wordCount, on: .token) else { return }
            found.append(
                Match(
                    rule: rule, certainty: certainty, specificity: entry.selector.specificity,
                    ruleIndex: entry.ruleIndex))
        }
        return found
    }
}

/// How strongly a declaration competes in the cascade. The higher one wins.
struct Priority: Comparable {
    /// Weakest first.
    private enum Origin: Comparable {
        case rule, styleAttribute, importantRule, importantStyleAttribute
    }

    // These are compared in order, and the first that differs decides.
    private let origin: Origin
    private var layer = 0
    private var specificity = 0
    private var ruleIndex = 0

    /// - Parameter match: The rule that holds the declaration, or `nil` if it is in a `style` attribute.
    init(isImportant: Bool, match: Cascade.Match?) {
        guard let match else {
            origin = isImportant ? .importantStyleAttribute : .styleAttribute
            return
        }
        origin = isImportant ? .importantRule : .rule
        // !important reverses the order of layers.
        layer = isImportant ? -match.rule.layer : match.rule.layer
        specificity = match.specificity
        ruleIndex = match.ruleIndex
    }

    static func < (left: Priority, right: Priority) -> Bool {
        if left.origin != right.origin { return left.origin < right.origin }
        if left.layer != right.layer { return left.layer < right.layer }
        if left.specificity != right.specificity { return left.specificity < right.specificity }
        return left.ruleIndex < right.ruleIndex
    }
}
