import GlyphMarkup
import GlyphSVGModel

/// A rule that stops all CSS animation for viewers who prefer reduced motion.
///
/// It takes away the animations' time, and not their names. So one that fills forwards jumps to its end, where an
/// entrance has brought its content in.
struct MotionGuard {
    let model: SVGModel

    /// `nil` if it is not known that the still picture shows the content.
    var fix: Fix? {
        guard let selector, let style = model.markup.elements.first(where: canHoldGuard), !hasRival,
            StillPicture(model).showsContent
        else { return nil }
        let rule =
            "@media (prefers-reduced-motion:reduce){\(selector){animation-duration:0s!important;animation-delay:0s!important}}"
        return .edits([Edit(style.tag.upperBound..<style.tag.upperBound, rule)])
    }

    /// It must not reach into a page that is not known.
    private var selector: String? {
        guard model.hasUnknownPage else { return model.markup.isPage ? "svg,svg *" : "*" }
        guard let id = model.roots.first?["id"], id.first?.isLetter == true,
            id.utf8.allSatisfy({ $0.isNameCharacter && $0.isASCII })
        else { return nil }
        return "#\(id),#\(id) *"
    }

    /// The guard goes first, as a style sheet may end with a block left open. `@namespace` would then be ignored.
    private func canHoldGuard(_ element: SourceElement) -> Bool {
        guard element.name == "style", element["media"] == nil, ["text/css", nil].contains(element["type"])
        else { return false }
        guard !element.lineage.contains(where: { $0.name == "noscript" }) else { return false }
        let isSpeltOut = model.markup.startTag(of: element)?.end == element.tag.upperBound
        return isSpeltOut && !element.text.isEmpty && element.text.offset(of: "@namespace") == nil
    }

    /// Whether a declaration could win over the guard.
    private var hasRival: Bool {
        model.declarations.contains { $0.declaration.isImportant && $0.declaration.isAnimationProperty }
    }

}
