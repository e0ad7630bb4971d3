import GlyphEffects
import GlyphSVG
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// An animated heading: its text, its motion and its look.
///
/// ```swift
/// let svg = try Heading("Boing!", effect: .bounce(stagger: 0.05), style: .init(size: 48)).svg()
/// ```
public struct Heading: Sendable {
    /// The text, or the steps of a change. A line break starts a new line.
    public var texts: [String]
    /// How the text moves.
    public var effect: Effect
    /// How the text looks.
    public var style: Style
    /// How often the motion plays. By default an entrance plays once, and any other effect for ever.
    public var repeats: Repeat?
    /// What starts the motion.
    public var trigger: Trigger
    /// The accessible name; by default, the text.
    public var label: String?

    /// Headings to stack on this one's canvas, in place of its own text. Each has its own text, effect, type and
    /// colour, and inherits none of them; the canvas, the repeat and the trigger are this heading's.
    public var rows: [Heading] = []

    /// What the heading's template says that may not be what was meant.
    package var fileWarnings: [Diagnostic] = []

    /// A banner of several rows on one background.
    public init(
        rows: [Heading], style: Style = Style(), repeats: Repeat? = nil, trigger: Trigger = .load,
        label: String? = nil
    ) {
        self.init([], effect: .none, style: style, repeats: repeats, trigger: trigger, label: label)
        self.rows = rows
    }

    /// A heading with one text.
    public init(
        _ text: String, effect: Effect = .bounce(), style: Style = Style(), repeats: Repeat? = nil,
        trigger: Trigger = .load, label: String? = nil
    ) {
        self.init([text], effect: effect, style: style, repeats: repeats, trigger: trigger, label: label)
    }

    /// A heading whose texts give way to each other.
    public init(
        _ texts: [String], effect: Effect = .transition(), style: Style = Style(), repeats: Repeat? = nil,
        trigger: Trigger = .load, label: String? = nil
    ) {
        self.texts = texts
        self.effect = effect
        self.style = style
        self.repeats = repeats
        self.trigger = trigger
        self.label = label
    }

    /// The heading as an SVG file, for an `<img>`.
    public func svg(animation: AnimationSyntax = .css, glyphs: GlyphForm = .text) throws(Diagnostic) -> String
    {
        try export(Export(.svg, animation: animation, glyphs: glyphs)).output.markup
    }

    /// The heading as inline SVG, to paste into a page. Unless the style has a colour, it takes the page's.
    public func html(animation: AnimationSyntax = .css, glyphs: GlyphForm = .text) throws(Diagnostic)
        -> String
    {
        try export(Export(.html, animation: animation, glyphs: glyphs)).output.markup
    }

    /// The heading in any format, with its size and any warnings.
    public func export(_ export: Export) throws(Diagnostic) -> Warned<Asset> {
        try Renderer().export(self, as: export)
    }

    /// The headings whose texts are drawn: the rows, or else this one.
    package var parts: [Heading] { rows.isEmpty ? [self] : rows }

    /// The paths of the font files that the heading and its rows name.
    package var fontFiles: [String] {
        ([self] + rows).flatMap(\.style.fonts).compactMap { FontLibrary.file(in: $0)?.path }
    }
}
