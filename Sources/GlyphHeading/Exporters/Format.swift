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
        case .apng: APNGExporter()
        case .png: PNGExporter()
        case .webp: WebPExporter()
        case .mp4: VideoExporter(codec: .mp4)
        case .webm: VideoExporter(codec: .webm)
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
