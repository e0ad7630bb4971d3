import GlyphMarkup

extension SVGModel {
    /// A declaration outside keyframes, with the elements that it may reach.
    package struct AppliedDeclaration {
        package let declaration: Declaration
        package let elements: [SourceElement]
    }

    /// Empty if the budget is spent, as then it cannot be told.
    func findUnmatchedRules() -> [StyleRule] {
        guard !budget.isSpent, !sheet.rules.isEmpty else { return [] }
        var isMatched = [Bool](repeating: false, count: sheet.rules.count)
        for match in cascade.matches.joined() { isMatched[match.ruleIndex] = true }
        return zip(sheet.rules, isMatched).filter { rule, isMatched in
            !isMatched && !rule.isRepeatedLater && isInPicture(rule.offset)
        }.map(\.0)
    }

    /// The declarations of the style sheet, and then those of `style` attributes.
    func findAppliedDeclarations() -> [AppliedDeclaration] {
        var elementsByRule = [[SourceElement]](repeating: [], count: sheet.rules.count)
        for (element, matches) in zip(markup.elements, cascade.matches) where isInPicture(element.offset) {
            for match in matches { elementsByRule[match.ruleIndex].append(element) }
        }
        var applied: [AppliedDeclaration] = []
        for (rule, elements) in zip(sheet.rules, elementsByRule) {
            guard isInPicture(rule.offset) || !elements.isEmpty else { continue }
            applied += rule.declarations.map { AppliedDeclaration(declaration: $0, elements: elements) }
        }
        for (element, style) in zip(markup.elements, inlineStyles)
        where !style.isEmpty && isInPicture(element.offset) {
            applied += style.map { AppliedDeclaration(declaration: $0, elements: [element]) }
        }
        return applied
    }
}
