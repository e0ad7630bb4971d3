import GlyphMarkup

extension SVGModel {
    /// A declaration outside keyframes, with the elements that it may reach.
    struct AppliedDeclaration {
        let declaration: Declaration
        let elements: [SourceElement]
    }

    /// Rules whose selector reaches no element. Empty if the budget is spent, as then it cannot be told.
    var unmatchedRules: [StyleRule] {
        guard !budget.isSpent, !sheet.rules.isEmpty else { return [] }
        let matched = Set(cascade.matches.joined().map { ObjectIdentifier($0.rule) })
        return sheet.rules.filter { !matched.contains(ObjectIdentifier($0)) && isInPicture($0.offset) }
    }

    /// Those of the style sheet, and then those of `style` attributes.
    func findAppliedDeclarations() -> [AppliedDeclaration] {
        var elementsByRule: [ObjectIdentifier: [SourceElement]] = [:]
        for (element, matches) in zip(markup.elements, cascade.matches) where isInPicture(element.offset) {
            for match in matches { elementsByRule[ObjectIdentifier(match.rule), default: []].append(element) }
        }
        var applied: [AppliedDeclaration] = []
        for rule in sheet.rules {
            let elements = elementsByRule[ObjectIdentifier(rule)] ?? []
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
