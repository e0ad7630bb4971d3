import GlyphGraphics

/// A picture that a row shows in the place of a text, such as a logo.
public struct RowImage: Sendable {
    /// A PNG, a JPEG or a WebP.
    public var path: String
    /// By default, half of the picture's pixels, so that it is sharp on a dense screen.
    public var width: Length?
    /// What the picture adds to the heading's accessible name.
    public var alt: String?

    /// A picture from a file. Its height follows from its width.
    public init(_ path: String, width: Length? = nil, alt: String? = nil) {
        self.path = path
        self.width = width
        self.alt = alt
    }
}
