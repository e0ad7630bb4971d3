import GlyphCSS
import GlyphCodecs
import GlyphHeading
import GlyphMotion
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
            func raster() throws(Diagnostic) -> Raster {
                try Raster(scene, options: rasterOptions(for: export))
            }
            let rateWarnings = frameRateWarnings(for: export)
            switch export.format {
            case .svg:
                let options = SVGOptions(animation: export.animation, glyphs: export.glyphs)
                return try SVGDocument(scene, options: options).file()
            case .html, .htmlText:
                let fragment = try fragment(as: export, sidecars: nil)
                return Warned(fragment.output.markup, warnings: fragment.warnings)
            case .png:
                let time = try NumberField.moment.checked(ifGiven: export.time)
                return Warned(try raster().png(at: time.map(Moment.playing) ?? .still))
            case .gif: return Warned(try raster().gif(), warnings: rateWarnings)
            case .apng: return Warned(try raster().apng(), warnings: rateWarnings)
            case .webp: return Warned(try raster().webp(), warnings: rateWarnings)
            case .mp4: return Warned(try raster().video(.mp4), warnings: rateWarnings)
            case .webm: return Warned(try raster().video(.webm), warnings: rateWarnings)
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
