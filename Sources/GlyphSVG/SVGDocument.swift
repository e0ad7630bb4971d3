import GlyphMarkup
import GlyphScene
import GlyphSupport

/// A scene as one self-contained SVG.
package struct SVGDocument {
    static let namespace = "http://www.w3.org/2000/svg"
    /// Inline CSS in Chromium plays 150 glyphs at 60 frames a second, and 500 at 11.
    private static let smoothGlyphCount = 150

    package private(set) var root: Element
    /// The files that the document needs beside it, if it was asked to have any.
    package private(set) var sidecars: [(name: String, bytes: [UInt8])] = []
    package private(set) var warnings: [Diagnostic] = []

    package init(_ scene: Scene, options: SVGOptions) throws(Diagnostic) {
        let survey = SceneAnalysis(scene)
        let definitions = SVGResources(sidecars: options.sidecars)
        let glyphs = try GlyphWriter(scene, survey: survey, form: options.glyphs, definitions: definitions)
        let animator: any Animator =
            switch options.animation {
            case .css: CSSAnimator(scene, survey: survey, definitions: definitions)
            case .smil: SMILAnimator(scene, survey: survey, definitions: definitions)
            }
        root = Self.frame(of: scene, isInline: options.isInline)
        try Self.addBaseRules(to: definitions, glyphs: glyphs, isInline: options.isInline)

        var content = animator.drawing { copy in
            NodeWriter(
                copy: copy, survey: survey, definitions: definitions, glyphs: glyphs, animator: animator
            )
            .elements(for: scene.root)
        }
        if let background = scene.background {
            var backdrop = Self.cover(scene)
            if scene.cornerRadius > 0 {
                backdrop["rx"] = min(scene.cornerRadius, scene.canvas.width / 2, scene.canvas.height / 2)
                    .short()
            }
            definitions.paint(&backdrop, with: background)
            backdrop["fill-opacity"] = "1"  // It takes no part in the fade that forces a repaint.
            content.insert(backdrop, at: 0)
        }
        if scene.playback.trigger != .load, scene.isAnimated {
            content.append(
                addTrigger(
                    to: scene, animator: animator, definitions: definitions, isInline: options.isInline))
        }
        var picture =
            content.count == 1 && content[0].name == "g" ? content[0] : Element("g", children: content)
        picture["aria-hidden"] = "true"
        if glyphs.font != nil || survey.glyphs.contains(where: \.isColored) {
            animator.forceRepaint(of: &picture)
        }

        let styleSheet = definitions.styleSheet
        if !styleSheet.isEmpty { root.children.append(Element("style", text: styleSheet)) }
        if !definitions.elements.isEmpty {
            root.children.append(Element("defs", children: definitions.elements))
        }
        root.children.append(picture)
        SVGResources.applyScope(to: &root)
        if let stem = options.sidecars?.stem,
            let index = root.children.firstIndex(where: { $0.name == "style" })
        {
            sidecars =
                [(stem + ".css", Array(((root.children.remove(at: index).text ?? "") + "\n").utf8))]
                + definitions.files
        }

        if survey.movingGlyphCount > Self.smoothGlyphCount {
            warnings.append(
                Diagnostic(
                    "\(survey.movingGlyphCount.grouped) glyphs move, and browsers may stutter above \(Self.smoothGlyphCount)",
                    hint: "animate a shorter text"))
        }
    }

    /// The root, with the one accessible name. Inline, a `<title>` would also show as a tooltip.
    private static func frame(of scene: Scene, isInline: Bool) -> Element {
        Element(
            "svg",
            [
                "xmlns": namespace, "width": String(scene.size.width),
                "height": String(scene.size.height),
                "viewBox": "0 0 \(scene.canvas.width.short()) \(scene.canvas.height.short())", "role": "img",
                "aria-label": isInline ? scene.label : nil, "class": SVGResources.scope,
            ], children: isInline ? [] : [Element("title", text: scene.label)])
    }

    private static func cover(_ scene: Scene) -> Element {
        Element("rect", ["width": scene.canvas.width.short(), "height": scene.canvas.height.short()])
    }

    private static func addBaseRules(to definitions: SVGResources, glyphs: GlyphWriter, isInline: Bool)
        throws(Diagnostic)
    {
        let name = SVGResources.scope
        if let font = glyphs.font {
            definitions.addRule(
                "@font-face{font-family:\(name);src:url(\(definitions.address(of: try font.woff2(), type: "font/woff2")))}"
            )
            // The second selector outranks a page's `* { font-family: … }`.
            definitions.addRule(
                ".\(name),.\(name) *{font:\(glyphs.size.short(4))px \(name),sans-serif;font-synthesis:none;"
                    + "text-transform:none;text-shadow:none;text-rendering:geometricPrecision;letter-spacing:0;direction:ltr}"
            )
        }
        if isInline {
            definitions.addRule(
                ".\(name){max-width:100%;height:auto;writing-mode:horizontal-tb;stroke:none;text-anchor:start;"
                    + "dominant-baseline:auto}")
        }
    }

    /// Returns the area that takes the pointer. Without one, only the ink would.
    private mutating func addTrigger(
        to scene: Scene, animator: any Animator, definitions: SVGResources, isInline: Bool
    )
        -> Element
    {
        var hitArea = Self.cover(scene)
        hitArea["fill"] = "none"
        hitArea["pointer-events"] = "all"
        if scene.playback.trigger == .click {
            root["tabindex"] = "0"
            let name = SVGResources.scope
            definitions.addRule(".\(name){cursor:pointer}.\(name):focus:not(:focus-visible){outline:0}")
        }
        animator.connect(root: &root, hitArea: &hitArea)
        if !isInline {
            warnings.append(
                Diagnostic(
                    "a \(scene.playback.trigger.rawValue) trigger needs inline SVG, and never fires in an <img>",
                    hint: "paste the file into the page, or use the html format"))
        }
        return hitArea
    }
}
