import GlyphCSS
import GlyphHeading
import GlyphSupport

/// What writes headings in one format.
package protocol Exporter: Sendable {
    /// In lower case, with the usual one first. Never empty.
    var fileExtensions: [String] { get }
    var medium: Medium { get }
    /// What resolving and planning must know of the format.
    var target: Target { get }
    /// The settings of an ``Export`` that it reads.
    var settings: Set<Export.Setting> { get }

    /// The file's bytes, with any warnings that only this format has.
    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]>
}

/// An exporter whose markup is pasted into a page.
package protocol InlineExporter: Exporter {
    /// The markup, and the files that it needs if it is to keep any beside it.
    func fragment(of rendering: Rendering, as export: Export, sidecars: Sidecars?) throws(Diagnostic)
        -> Warned<(markup: [UInt8], files: [Sidecars.File])>
}

extension InlineExporter {
    var fileExtensions: [String] { ["html", "htm"] }
    var medium: Medium { .fragment }

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let fragment = try fragment(of: rendering, as: export, sidecars: nil)
        return Warned(fragment.output.markup, warnings: fragment.warnings)
    }
}

/// How a file of some format gets onto a page.
package enum Medium: Sendable {
    /// Text that is pasted into the page, where it can take the page's colour.
    case fragment
    /// Text that an `<img>` shows.
    case vectorImage
    /// Pixels that an `<img>` shows.
    case rasterImage
    /// Pixels that a `<video>` shows.
    case video

    package var isText: Bool { self == .fragment || self == .vectorImage }
    package var isImage: Bool { self == .vectorImage || self == .rasterImage }
}
