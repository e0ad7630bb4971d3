import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Document.Row {
    init(_ part: Heading, repeats: Repeat?, defaultColor: Paint) throws(Diagnostic) {
        guard part.rows.isEmpty else { throw Diagnostic("a row cannot have rows of its own") }
        let definition = part.effect.definition
        let textCount = part.phrases.count
        try part.checkTextCount()
        try part.effect.checkArguments()

        let font = try part.fontSettings()
        let paint = try SpanPaint(
            part.style, color: part.style.color ?? defaultColor, darkColor: part.style.darkColor,
            fontSize: font.size)
        let style = SpanStyle(font: font, paint: paint)
        let curve = try NumberField.curve.checked(part.style.curve)
        let usualAlignment = curve == 0 ? definition.defaultAlignment(textCount: textCount) : .center
        var paragraph = ParagraphSettings(alignment: part.style.alignment ?? usualAlignment)
        paragraph.lineSpacing = try part.style.pixels(of: .lineSpacing, fontSize: font.size) ?? 0
        paragraph.letterSpacing = try part.style.pixels(of: .letterSpacing, fontSize: font.size) ?? 0
        paragraph.maxWidth = try part.style.pixels(of: .maxWidth, fontSize: font.size)

        var flattener = PhraseFlattener(style: part.style, resolvedAs: style)
        let texts = try part.effect.drawnPhrases(for: part.phrases).map { phrase throws(Diagnostic) in
            try flattener.flatten(phrase)
        }
        for text in texts { try Self.checkSwaps(of: text) }

        if part.style.isRealText {
            // The browser wraps and aligns the lines. The alternatives of a swap all start at one point.
            paragraph.maxWidth = nil
            if !texts[0].script.swaps.isEmpty { paragraph.alignment = .leading }
        }
        let cast = try Cast(of: part)
        func play(_ effect: Effect) throws(Diagnostic) -> Play {
            try Play(effect, style: part.style, fontSize: style.font.size)
        }
        var main = try play(cast.main)
        main.givenTexts = part.texts
        var script = RowScript(texts: texts.map(\.script), main: main)
        script.entrance = try cast.entrance.map(play)
        script.exit = try cast.exit.map(play)
        script.stay = try NumberField.stay.checked(ifGiven: part.stay)
        if case .seconds(let seconds) = part.delay { try NumberField.delay.checked(seconds) }
        script.delay = part.delay
        script.tempo = try NumberField.tempo.checked(part.tempo)
        script.repeats = repeats
        script.isRealText = part.style.isRealText
        self.init(
            texts: texts, style: style, paragraph: paragraph, curve: curve, script: script,
            givenStyle: part.style, warnings: cast.warnings)
    }

    private static func checkSwaps(of text: Document.Text) throws(Diagnostic) {
        let swaps = text.script.swaps
        guard !swaps.isEmpty else { return }
        let alternativeCount = swaps.map(\.alternatives.count).reduce(0, +)
        guard alternativeCount * text.string.count <= Limits.swapClusters else {
            throw Diagnostic(
                "\(alternativeCount.grouped) alternatives in a text of this length are past the limit of "
                    + "\(Limits.swapClusters.grouped) for their number times its clusters",
                hint: "give fewer alternatives, or a shorter text")
        }
    }
}

/// Which effect plays which part of a row's sequence.
private struct Cast {
    var entrance: Effect?
    var main: Effect
    var exit: Effect?
    var warnings: [Diagnostic] = []

    /// An entrance or an exit that is given as the effect takes its own part, if there is a sequence.
    init(of row: Heading) throws(Diagnostic) {
        entrance = row.entrance.flatMap { $0.definition.kind == .still ? nil : $0 }
        main = row.effect
        exit = row.exit.flatMap { $0.definition.kind == .still ? nil : $0 }
        try entrance?.definition.checkCanEnter()
        try exit?.definition.checkCanExit()

        let hasOtherMotion = entrance != nil || exit != nil || row.phrases.contains(where: \.hasOwnMotion)
        if main.definition.kind == .exit {
            exit = takeMain(unless: exit, as: "exit")
        } else if hasOtherMotion, main.definition.isEntrance(textCount: row.phrases.count) {
            entrance = takeMain(unless: entrance, as: "entrance")
        }
    }

    private mutating func takeMain(unless given: Effect?, as role: String) -> Effect {
        let effect = main
        main = .none
        guard let given else { return effect }
        warnings.append(
            Diagnostic("the effect \(effect.name) is an \(role) too, so only \(given.name) plays"))
        return given
    }
}
