import GlyphSupport

/// What writes headings in one format.
package protocol Exporter: Sendable {
    /// In lower case, with the usual one first. Never empty.
    var fileExtensions: [String] { get }
    var medium: Medium { get }
    /// What the format can express. A heading that asks for more gets a warning for each thing that is lost.
    var features: Set<Feature> { get }
    /// The settings of an ``Export`` that it reads.
    var settings: Set<Export.Setting> { get }

    /// The file's bytes, with any warnings that only this format has.
    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]>
}

extension Exporter {
    /// A picture that is made of frames cannot play a part once, and then loop the rest.
    var loopsOnlyAsWhole: Bool { settings.contains(.framesPerSecond) }
}

/// How a file of some format gets onto a page.
package enum Medium: Sendable {
    /// Text that is pasted into the page, where it can take the page's colour.
    case fragment
    /// Text that an `<img>` shows.
    case vectorImage
    /// Pixels that an `<img>` shows.
    case rasterImage

    package var isText: Bool { self != .rasterImage }
    package var isImage: Bool { self != .fragment }
}
