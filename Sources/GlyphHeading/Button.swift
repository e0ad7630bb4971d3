import GlyphGraphics

/// A plate behind the text of a row. The two enter and leave as one.
public struct Button: Sendable {
    /// The plate's paint.
    public var background: Paint
    /// The plate's paint under `prefers-color-scheme: dark`.
    public var darkBackground: Paint?
    /// A radius of half the height or more makes a pill.
    public var cornerRadius: Length
    /// The space above and below the text's line; by default 0.5 em. There is twice as much at each side.
    public var padding: Length?

    /// A plate with a paint.
    public init(
        background: Paint, darkBackground: Paint? = nil, cornerRadius: Length = .px(0), padding: Length? = nil
    ) {
        self.background = background
        self.darkBackground = darkBackground
        self.cornerRadius = cornerRadius
        self.padding = padding
    }
}
