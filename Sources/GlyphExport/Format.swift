import GlyphHeading
import GlyphSupport

/// A kind of file that a heading can be written as.
@nonexhaustive
public enum Format: String, NamedChoice {
    /// An SVG file.
    case svg
    /// An HTML fragment with inline SVG.
    case html
    /// An animated GIF. It is on white, or on near-black if its text is pale, unless the style has a background or the export a matte.
    case gif
    /// An animated PNG.
    case apng
    /// A still PNG.
    case png
    /// An HTML fragment with real text, which wraps, and is found, copied and indexed.
    case htmlText = "html-text"
    /// An animated WebP, with alpha.
    case webp
    /// An H.264 video. It needs ffmpeg on the `PATH`.
    case mp4
    /// A VP9 video, with alpha if the background is clear. It needs ffmpeg on the `PATH`.
    case webm

    /// The registry of exporters. All else that is known of a format is asked of its exporter.
    package var exporter: any Exporter {
        switch self {
        case .svg: SVGExporter()
        case .html: InlineSVGExporter()
        case .htmlText: HTMLTextExporter()
        case .gif: GIFExporter()
        case .apng: FilmExporter.apng
        case .png: PNGExporter()
        case .webp: FilmExporter.webp
        case .mp4: FilmExporter.video(.mp4)
        case .webm: FilmExporter.video(.webm)
        }
    }

    /// The exporter of this format if it is an inline one, and else that of inline SVG.
    package var inlineExporter: any InlineExporter { exporter as? any InlineExporter ?? InlineSVGExporter() }

    /// The format whose files have this extension, which is in lower case.
    package init?(fileExtension: String) {
        guard let format = Self.allCases.first(where: { $0.exporter.fileExtensions.contains(fileExtension) })
        else {
            return nil
        }
        self = format
    }

    /// The extension that Glyphcast gives a file of this format.
    package var fileExtension: String { exporter.fileExtensions[0] }
}

extension Feature {
    /// What a format that lacks the feature does in its place.
    func warningOfLoss(in format: Format) -> Diagnostic {
        let subject = format.exporter.medium == .rasterImage ? "a picture" : format.rawValue
        return switch self {
        case .trigger: Diagnostic("\(subject) has no trigger, so it plays on load", option: "trigger")
        case .darkVariant: Diagnostic("\(subject) has no dark variant, so it shows the light one")
        case .currentColor: Diagnostic("\(subject) has no currentColor, so the text is black")
        case .fluidLength:
            Diagnostic(
                "\(subject) cannot follow the viewport, so its lengths are those in one of 1,280 by 720 px")
        }
    }
}

extension Document {
    /// Refuses a `var()` that would have no colour in a format which cannot see the page.
    func checkVariablesHaveFallbacks(for format: Format) throws(Diagnostic) {
        guard !target.seesPage else { return }
        let backgrounds = [canvas.background?.light, canvas.background?.dark].compactMap { $0 }
        let colors = root.allRows.flatMap(\.styled.paints).flatMap(\.colors) + backgrounds.flatMap(\.colors)
        guard let name = colors.lazy.compactMap(\.variableWithNoFallback).first else { return }
        throw Diagnostic(
            "\(format.rawValue) cannot read the page's variable \(name)",
            hint: "give a fallback, as in 'var(\(name), tomato)', or use the html or html-text format")
    }
}
