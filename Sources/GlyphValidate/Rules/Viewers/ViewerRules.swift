import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// What plays, but harms or fails some viewers.
extension Rule {
    static let viewerRules = [
        reducedMotion, reducedMotionIneffective, noAccessibleName, flashing, outsideViewBox,
    ]

    private static let noAccessibleName = Rule(
        "no-accessible-name", .warning,
        why:
            "Without a name, a screen reader says nothing of the picture, or spells it out letter by letter. Only a picture that moves or has text is asked for one."
    ) { model, report in
        // A still icon is named where it is used, by the alt of its <img> or the label of its button.
        let animated = model.smilAnimations.map(\.element.offset) + model.cssAnimations.map(\.element.offset)
        let lettered = model.elements.filter { $0.name == "text" }.map(\.offset)
        for root in (animated + lettered).compactMap(model.root(at:)).uniqued(by: \.index) {
            let isDecorative =
                root.lineage.contains { $0["aria-hidden"] == "true" }
                || ["presentation", "none"].contains(root["role"])
            if isDecorative || hasAccessibleName(root, in: model) { continue }
            report(
                at: root.offset, "the picture has no name for screen readers",
                hint: #"add a <title> and role="img", or aria-hidden="true""#)
        }
    }

    private static func hasAccessibleName(_ root: SourceElement, in model: SVGModel) -> Bool {
        if root.children.contains(where: { $0.name == "title" && !$0.text.isEmpty }) { return true }
        if let label = root["aria-label"], !label.trimmed.isEmpty { return true }
        let labelIDs = Vocabulary.words(root["aria-labelledby"] ?? "")
        // Inline, the label may be an element of the page.
        if model.isPartOfMore { return !labelIDs.isEmpty }
        return labelIDs.contains { model.elementsByID[$0] != nil }
    }

    private static let maxSafeFlashesPerSecond = 3.0

    private static let flashing = Rule(
        "flashing", .warning, why: "More than three flashes in a second can cause seizures (WCAG 2.3.1)."
    ) { model, report in
        func check(_ change: PropertyChange, on element: SourceElement?, at offset: Int) {
            guard PropertyChange.canFlash(change.property) else { return }
            let ownValue = element.flatMap { model.cascade.value(change.property, on: $0) }
            let rate = change.flashesPerSecond(ownValue: ownValue?.spelling)
            guard rate > maxSafeFlashesPerSecond else { return }
            report(
                at: offset, "\(change.property) flashes about \(rate.decimal(places: 0)) times a second",
                hint: "slow it to three or fewer, or lower the contrast")
        }
        for animation in model.cssAnimations.uniqued(by: \.signature) {
            for change in animation.changes(within: model.budget) {
                check(change, on: animation.element, at: animation.source.offset)
            }
        }
        for animation in model.smilAnimations where PropertyChange.canFlash(animation.attributeName ?? "") {
            guard let change = animation.change else { continue }
            check(change, on: animation.target, at: animation.element.offset)
        }
    }
}
