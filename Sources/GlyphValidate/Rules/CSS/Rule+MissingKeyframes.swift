import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let missingKeyframes = Rule(
        "missing-keyframes", .error,
        why: "An animation plays nothing unless a @keyframes rule has exactly its name, letter case included."
    ) { model, report in
        // Outside styles may hold the rule. If a syntax fault has swallowed it, that is reported already.
        guard !model.hasOutsideStyles, model.syntaxFaults.isEmpty else { return }
        reportNamesWithoutKeyframes(in: model, to: report)
        reportNamesReadAsKeywords(in: model, to: report)
    }

    private static func reportNamesWithoutKeyframes(in model: SVGModel, to report: Report) {
        let sheet = model.sheet
        let missing = model.cssAnimations.filter { $0.keyframes == nil }
        guard !missing.isEmpty else { return }
        let playingIndices = Set(model.cssAnimations.filter(\.plays).map(\.element.index))
        // One declaration has one finding, so an element that is seen comes first.
        let seen = missing.filter { model.visibility.isShown($0.element) }
        for animation in seen + missing {
            // This case is left to css-one-engine.
            if sheet.mozillaKeyframeOffsets[animation.name] != nil { continue }
            let existsUnderOtherMedia = sheet.keyframes[animation.name] != nil
            let rightName =
                existsUnderOtherMedia ? nil : report.otherCase(of: animation.name, in: sheet.keyframes.keys)
            var hint = report.suggestion(for: animation.name, in: Array(sheet.keyframes.keys))
            if existsUnderOtherMedia { hint = "move its @keyframes out of the @media rule" }
            if hint == nil, !sheet.faults.isEmpty {
                hint = "look for a stray ; or }, or a // comment, that swallows the rule in the page's styles"
            }
            let isSpare = hint == nil && rightName == nil && playingIndices.contains(animation.element.index)
            let word = animation.source.value.first { $0.text == animation.name }
            report(
                at: animation.source.offset,
                "no @keyframes is called \(animation.name.quoted), so \(isSpare ? "only the others play" : "nothing plays")",
                hint: hint ?? "add the rule",
                isHarmless: isSpare || model.hasScript || !model.visibility.isShown(animation.element),
                fix: rightName.flatMap { name in word.map { .replace($0.text, near: $0.offset, with: name) } }
            )
        }
    }

    /// In `animation: reverse 2s`, "reverse" is a direction, even if some keyframes have that name.
    private static func reportNamesReadAsKeywords(in model: SVGModel, to report: Report) {
        for applied in model.declarations where !applied.elements.isEmpty {
            let declaration = applied.declaration
            guard declaration.name == "animation", !declaration.usesVariables else { continue }
            let items = declaration.animationValue.items
            guard !items.isEmpty, items.allSatisfy({ $0.name == nil }) else { continue }
            let intendedName = declaration.value.first { word in
                word.kind == .ident && model.sheet.keyframes[word.text] != nil
            }
            guard let intendedName else { continue }
            report(
                at: declaration.offset,
                "\(intendedName.text.quoted) is read as a keyword and not as a name, so nothing plays",
                hint: "rename the @keyframes")
        }
    }
}
