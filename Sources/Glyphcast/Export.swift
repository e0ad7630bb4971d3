/// A kind of file that a heading can be written as.
public enum Format: String, NamedChoice {
    /// An SVG file.
    case svg
    /// An HTML fragment with inline SVG.
    case html
}

/// How to write a heading.
public struct Export: Sendable {
    /// The kind of file.
    public var format: Format
    /// The language of an SVG's motion.
    public var animation: AnimationSyntax
    /// How an SVG draws its glyphs.
    public var glyphs: GlyphForm

    /// Settings for one format.
    public init(_ format: Format = .svg, animation: AnimationSyntax = .css, glyphs: GlyphForm = .text) {
        (self.format, self.animation, self.glyphs) = (format, animation, glyphs)
    }
}

/// A heading, written out.
public struct Asset: Sendable {
    /// The file's content.
    public let bytes: [UInt8]
    /// The size at which to show it, in CSS px.
    public let width, height: Int
    /// The accessible name, for `alt`.
    public let label: String

    var text: String { String(decoding: bytes, as: UTF8.self) }
}

extension Heading {
    package func export(_ export: Export, fonts: FontLibrary) throws(Diagnostic) -> Warned<Asset> {
        let isInline = export.format == .html
        let scene = try scene(fonts: fonts, defaultColor: isInline ? .currentColor : Self.defaultColor)
        let document = try SVGDocument(
            scene.output,
            options: SVGOptions(animation: export.animation, glyphs: export.glyphs, isInline: isInline))
        let asset = Asset(
            bytes: Array(try document.root.xml().utf8), width: scene.output.size.width,
            height: scene.output.size.height,
            label: scene.output.label)
        return Warned(asset, warnings: scene.warnings + document.warnings)
    }
}
