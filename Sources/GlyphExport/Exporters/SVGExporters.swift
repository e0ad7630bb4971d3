import GlyphCSS
import GlyphHeading
import GlyphSVG
import GlyphSupport

/// An SVG file, for an `<img>`.
struct SVGExporter: Exporter {
    let fileExtensions = ["svg"]
    let medium = Medium.vectorImage
    let target = Target(features: [.trigger, .darkVariant, .currentColor])
    let settings: Set<Export.Setting> = [.animation, .glyphs]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let options = SVGOptions(animation: export.animation, glyphs: export.glyphs)
        return try SVGDocument(rendering.scene, options: options).file()
    }
}

/// SVG to paste into a page.
struct InlineSVGExporter: InlineExporter {
    let target = Target(features: [.trigger, .darkVariant, .currentColor], seesPage: true)
    let settings: Set<Export.Setting> = [.animation, .glyphs, .embedding]

    func fragment(of rendering: Rendering, as export: Export, sidecars: Sidecars?) throws(Diagnostic)
        -> Warned<(markup: [UInt8], files: [Sidecars.File])>
    {
        let options = SVGOptions(
            animation: export.animation, glyphs: export.glyphs,
            embedding: try export.embedding(sidecars: sidecars))
        let document = try SVGDocument(rendering.scene, options: options)
        return Warned((try document.file().output, document.sidecars), warnings: document.warnings)
    }
}

extension SVGDocument {
    /// The document as UTF-8, with its warnings.
    package func file() throws(Diagnostic) -> Warned<[UInt8]> {
        Warned(Array(try root.followed(by: pauseButton).xml().utf8), warnings: warnings)
    }
}
