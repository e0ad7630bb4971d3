extension Heading {
    /// A blue that reads on light and on dark pages.
    package static let defaultColor = Paint(hex: 0x007AFF)

    /// Sets the text, applies the effect, and frames the result.
    package func scene(fonts: FontLibrary, defaultColor: Paint = defaultColor, returnsToStill: Bool = false)
        throws(Diagnostic) -> Warned<
            Scene
        >
    {
        try TextCheck.check(texts)
        var playback = Playback(repeats: repeats ?? effect.definition.defaultRepeat, trigger: trigger)
        playback.returnsToStill = returnsToStill
        if case .times(let count) = playback.repeats {
            try Quantity.repeatCount.check(Double(count), for: "repeat")
        }
        let settings = try style.typeSettings(for: effect.definition)
        let compositor = try Compositor(settings, library: fonts)
        let (performance, ink) = try effect.perform(
            texts, with: compositor, size: settings.size, split: style.split, playback: playback)

        var root = Node(.group(performance.nodes))
        root.fill = Fill(style.color ?? defaultColor, dark: style.darkColor, across: ink)
        var scene = try frame(root, settings: settings)
        if style.background != nil || style.darkBackground != nil {
            scene.background = Fill(
                style.background ?? .clear, dark: style.darkBackground, across: scene.canvas)
        }
        (scene.label, scene.period, scene.playback) = (try accessibleName(), performance.period, playback)
        return Warned(scene, warnings: compositor.warnings)
    }

    private func frame(_ root: Node, settings: TypeSettings) throws(Diagnostic) -> Scene {
        let hasBackground = style.background != nil || style.darkBackground != nil
        let usual = hasBackground ? (settings.size / 2).rounded(.up) : 2
        let padding = try Quantity.length.check(style.padding ?? usual, for: "padding")
        guard let canvas = style.canvas else { return Scene(framing: root, padding: padding) }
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
        let alignment = settings.alignment.fraction(isRightToLeft: Compositor.isRightToLeft(texts[0]))
        return Scene(fitting: root, in: size, padding: margin, alignment: alignment)
    }

    private func accessibleName() throws(Diagnostic) -> String {
        guard let label else { return texts.map(Self.spoken).joined(separator: ", ") }
        try TextCheck.checkCharacters(of: label, in: "the label")
        guard !label.trimmed.isEmpty else {
            throw Diagnostic("the label is empty", hint: "leave it out to use the text")
        }
        return Self.spoken(label)
    }

    /// The text on one line, and without the soft hyphens that some screen readers stumble over.
    private static func spoken(_ text: String) -> String {
        let line = text.split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }.joined(
            separator: " ")
        return String(String.UnicodeScalarView(line.unicodeScalars.filter { $0 != "\u{AD}" }))
    }
}
