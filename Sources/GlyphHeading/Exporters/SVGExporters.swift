import GlyphSVG
import GlyphSupport

/// An SVG file, for an `<img>`.
struct SVGExporter: Exporter {
    let fileExtensions = ["svg"]
    let medium = Medium.vectorImage
    let features: Set<Feature> = [.trigger, .darkVariant, .currentColor]
    let settings: Set<Export.Setting> = [.animation, .glyphs]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let options = SVGOptions(animation: export.animation, glyphs: export.glyphs, isInline: false)
        return try SVGDocument(rendering.scene, options: options).file()
    }
}

/// SVG to paste into a page.
struct InlineSVGExporter: Exporter {
    let fileExtensions = ["html", "htm"]
    let medium = Medium.fragment
    let features: Set<Feature> = [.trigger, .darkVariant, .currentColor]
    let settings: Set<Export.Setting> = [.animation, .glyphs]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let options = SVGOptions(animation: export.animation, glyphs: export.glyphs, isInline: true)
        return try SVGDocument(rendering.scene, options: options).file()
    }
}

extension SVGDocument {
    /// The document as UTF-8, with its warnings.
    package func file() throws(Diagnostic) -> Warned<[UInt8]> {
        Warned(Array(try root.xml().utf8), warnings: warnings)
    }
}
