import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let selectorMatchesNothing = Rule(
        "selector-matches-nothing", .error,
        why:
            "An animation whose selector matches no element never plays. Beside others that do play it is a warning, unless it looks like a slip."
    ) { model, report in
        // A script can add the class or the element.
        guard !model.hasScript, !model.unmatchedRules.isEmpty else { return }
        let animatedClasses = Set(
            model.smilAnimations.filter { $0.attributeName == "class" }.flatMap(\.givenValues).flatMap(
                Vocabulary.words))
        let hasHTML = model.markup.isPage || model.elements.contains { $0.name == "foreignObject" }
        let othersPlay = !model.smilAnimations.isEmpty || model.cssAnimations.contains(where: \.plays)
        // A rule inside an unclosed block is left to css-unclosed-brace.
        for rule in model.unmatchedRules where rule.unclosedParentOffset == nil {
            guard rule.condition.normal != .no, rule.declarations.contains(where: startsAnimation) else {
                continue
            }
            if rule.prelude.contains(where: { animatedClasses.contains($0.text) }) { continue }
            // Only HTML has these boxes, and the cascade does not follow them.
            if hasHTML, rule.prelude.contains(where: { $0.keyword == "before" || $0.keyword == "after" }) {
                continue
            }
            // The page may supply the ancestors that the selector asks for.
            if model.isPartOfMore, hasSubject(of: rule, in: model) { continue }
            let suggestion = rule.prelude.words.last.flatMap { subject in
                report.suggestion(
                    for: subject.text, in: unanimatedNames(in: model, toCompareWith: subject.text))
            }
            let fault = rule.selectors == nil ? "is not a valid selector" : "matches no element"
            report(
                at: rule.offset, "\(rule.prelude.spelling.quoted) \(fault), so its animation never plays",
                hint: suggestion ?? "check the id, class and letter case",
                isHarmless: suggestion == nil && othersPlay,
                fix: fix(ofCaseIn: rule, in: model, report: report))
        }
    }

    /// A shorter id or class can resemble another by chance.
    private static let minLengthOfSuggestedName = 3

    /// For a selector that is one class or one id.
    private static func fix(ofCaseIn rule: StyleRule, in model: SVGModel, report: Report) -> Fix? {
        let written = rule.prelude.spelling
        // The rule would replace an animation that an element has.
        let names = model.elements.lazy.filter { !model.cssAnimatedIndices.contains($0.index) }.flatMap {
            element in
            element.classes.map { "." + $0 } + (element["id"].map { ["#" + $0] } ?? [])
        }
        guard let rightName = report.otherCase(of: written, in: names) else { return nil }
        // With a rule of its own, the other spelling is another name, as a minifier hands them out.
        let hasOwnRule = model.sheet.rules.contains { $0.prelude.spelling.contains(rightName) }
        return hasOwnRule ? nil : .replace(written, near: rule.offset, with: rightName)
    }

    private static func startsAnimation(_ declaration: Declaration) -> Bool {
        guard declaration.name == "animation" || declaration.name == "animation-name" else { return false }
        return declaration.value.spelling.asciiLowercased != "none"
    }

    /// Whether some element matches the last compound of one of the rule's selectors.
    private static func hasSubject(of rule: StyleRule, in model: SVGModel) -> Bool {
        guard let selectors = rule.selectors else { return false }
        return selectors.contains { selector in
            if model.budget.isSpent { return true }
            return model.elements.contains { model.cascade.matcher.matchSubject(of: selector, $0) != .no }
        }
    }

    /// The classes and ids of the elements that have no animation, one of which the selector may have meant.
    private static func unanimatedNames(in model: SVGModel, toCompareWith written: String) -> [String] {
        let animatedIndices = model.cssAnimatedIndices
        var names: [String] = []
        for element in model.elements where !animatedIndices.contains(element.index) {
            names += element.classes
            if let id = element["id"] { names.append(id) }
        }
        return names.filter { $0.count >= minLengthOfSuggestedName || $0 == written }
    }
}
