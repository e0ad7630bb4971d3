import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Heading {
    /// A blue that reads on light and on dark pages.
    package static let defaultColor = Paint(hex: 0x007AFF)

    /// Sets the text, applies the effect, and frames the result.
    package func scene(fonts: FontLibrary, defaultColor: Paint = defaultColor, returnsToStill: Bool = false)
        throws(Diagnostic) -> Warned<Scene>
    {
        try TextCheck.check(allTexts)
        let parts = parts
        func perform(_ part: Heading, sharedPeriod: Double? = nil) throws(Diagnostic) -> Row {
            var playback = Playback(
                repeats: repeats ?? part.effect.definition.defaultRepeat(textCount: part.texts.count),
                trigger: trigger)
            playback.returnsToStill = returnsToStill
            return try Row(
                part, playback: playback, fonts: fonts, defaultColor: defaultColor, sharedPeriod: sharedPeriod
            )
        }
        var performed = try parts.map { part throws(Diagnostic) in try perform(part) }
        let period = performed.map(\.period).max() ?? 0
        for index in parts.indices where performed[index].period > 0 && performed[index].period < period {
            performed[index] = try perform(parts[index], sharedPeriod: period)
        }
        let root = Row.stack(
            performed, spacing: try Quantity.signedLength.check(style.rowSpacing, for: "row-spacing"))
        var scene = try frame(root, size: performed.map(\.size).max() ?? 0, alignment: performed[0].alignment)
        if style.background != nil || style.darkBackground != nil {
            scene.background = Fill(
                style.background ?? .clear, dark: style.darkBackground, across: scene.canvas)
            scene.cornerRadius =
                try Quantity.length.check(style.cornerRadius, for: "corner-radius") / scene.zoom
            if let pattern = style.decoration.node(for: scene) {
                scene.root = Node(.group([pattern, scene.root]))
            }
        }
        let longest =
            performed.filter { $0.period > 0 }.max { $0.playback.repeats.count < $1.playback.repeats.count }
            ?? performed[0]
        (scene.label, scene.period, scene.playback) = (try accessibleName(), period, longest.playback)
        let doubts = fileWarnings + parts.flatMap { $0.fileWarnings + $0.effect.fileWarnings }
        return Warned(scene, warnings: doubts.uniqued { $0 } + performed.flatMap(\.warnings))
    }

    private var allTexts: [String] { parts.flatMap(\.texts) }

    private func frame(_ root: Node, size fontSize: Double, alignment: Double) throws(Diagnostic) -> Scene {
        let hasBackground = style.background != nil || style.darkBackground != nil
        let usual = hasBackground ? (fontSize / 2).rounded(.up) : 2
        let padding = try Quantity.length.check(style.padding ?? usual, for: "padding")
        guard let canvas = style.canvas else { return try Scene(framing: root, padding: padding) }
        let size = Rect(
            width: try Quantity.canvasSide.check(Double(canvas.width), for: "the canvas's width"),
            height: try Quantity.canvasSide.check(Double(canvas.height), for: "the canvas's height"))
        let shortSide = min(size.width, size.height)
        let margin = style.padding ?? min(usual, (shortSide / 8).rounded(.down))
        guard 2 * margin < shortSide else {
            throw Diagnostic(
                "the padding leaves no room on a canvas of \(canvas.width)x\(canvas.height)", hint: "lower it"
            )
        }
        return try Scene(fitting: root, in: size, padding: margin, alignment: alignment)
    }

    private func accessibleName() throws(Diagnostic) -> String {
        guard let label else { return allTexts.map(Self.spoken).joined(separator: ", ") }
        try TextCheck.checkCharacters(of: label, in: "the label")
        let name = Self.spoken(label)
        guard !name.trimmed.isEmpty else {
            throw Diagnostic("the label is empty", hint: "leave it out to use the text")
        }
        return name
    }

    /// The text on one line, and without the soft hyphens that some screen readers stumble over.
    private static func spoken(_ text: String) -> String {
        let line = text.split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }.joined(
            separator: " ")
        return String(String.UnicodeScalarView(line.unicodeScalars.filter { $0 != "\u{AD}" }))
    }
}
