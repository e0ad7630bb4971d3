import GlyphCSS
import GlyphSVG
import GlyphSupport

/// Markup to paste into a page.
package struct Fragment {
    package let markup: [UInt8]
    /// The files that the markup links to. There are none if it embeds all that it needs.
    package let files: [Sidecars.File]
}

// Hands a rendering to the writer of its format.
extension Rendering {
    /// The file's bytes, with any warnings that only its format has.
    package func file(as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        try renderer.cancellation.governing { () throws(Diagnostic) in
            switch export.format {
            case .svg:
                let options = SVGOptions(animation: export.animation, glyphs: export.glyphs)
                return try SVGDocument(scene, options: options).file()
            case .html, .htmlText:
                let fragment = try fragment(as: export, sidecars: nil)
                return Warned(fragment.output.markup, warnings: fragment.warnings)
            case .png, .jpeg, .gif, .apng, .webp, .mp4, .webm, .mov:
                return try raster(as: export, options: rasterOptions(for: export))
            }
        }
    }

    /// Real text if the export asks for that, and otherwise inline SVG.
    package func fragment(as export: Export, sidecars: Sidecars?) throws(Diagnostic) -> Warned<Fragment> {
        if export.format == .htmlText { return try realText(as: export, sidecars: sidecars) }
        let options = SVGOptions(
            animation: export.animation, glyphs: export.glyphs,
            embedding: try export.embedding(sidecars: sidecars))
        let document = try SVGDocument(scene, options: options)
        let fragment = Fragment(markup: try document.file().output, files: document.sidecars)
        return Warned(fragment, warnings: document.warnings)
    }
}

extension SVGDocument {
    /// The document as UTF-8, with its warnings.
    package func file() throws(Diagnostic) -> Warned<[UInt8]> {
        Warned(Array(try root.followed(by: pauseButton).xml().utf8), warnings: warnings)
    }
}
