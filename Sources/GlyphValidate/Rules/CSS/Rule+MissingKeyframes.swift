import GlyphSupport

extension Rule {
    static let missingKeyframes = Rule(
        "missing-keyframes", .error,
        why: "An animation plays nothing unless a @keyframes rule has exactly its name, letter case included."
    ) { model, report in
        // Outside styles may hold the rule. If a syntax fault has swallowed it, that is reported already.
        guard !model.hasOutsideStyles, model.sheet.faults.isEmpty else { return }
        reportNamesWithoutKeyframes(in: model, to: report)
        reportNamesReadAsKeywords(in: model, to: report)
    }

    private static func reportNamesWithoutKeyframes(in model: SVGModel, to report: Report) {
        let sheet = model.sheet
        for animation in model.cssAnimations where animation.keyframes == nil {
            // This case is left to css-one-engine.
            if sheet.mozillaKeyframeOffsets[animation.name] != nil { continue }
            let existsUnderOtherMedia = sheet.keyframes[animation.name] != nil
            let hint =
                existsUnderOtherMedia
                ? "move its @keyframes out of the @media rule"
                : report.suggestion(for: animation.name, in: Array(sheet.keyframes.keys))
            report(
                at: animation.source.offset,
                "no @keyframes is called \(animation.name.quoted), so nothing plays",
                hint: hint ?? "add the rule")
        }
    }

    /// In `animation: reverse 2s`, "reverse" is a direction, even if some keyframes have that name.
    private static func reportNamesReadAsKeywords(in model: SVGModel, to report: Report) {
        for applied in model.declarations where !applied.elements.isEmpty {
            let declaration = applied.declaration
            guard declaration.name == "animation", !declaration.value.usesVariables else { continue }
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
