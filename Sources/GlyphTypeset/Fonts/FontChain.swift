import GlyphSupport

/// The fonts that may draw a span, in order: the user's, the built-in ones, then installed ones.
///
/// Each is opened only when all before it have failed, so Latin text never starts Fontconfig.
final class FontChain {
    /// How a character is to be drawn.
    private enum Presentation {
        case text, emoji
    }

    let settings: FontSettings
    /// The fonts that were asked for: the user's, or else the one of the design. Never empty.
    let chosen: [Font]
    private let library: FontLibrary
    private var fontsByFace: [ObjectIdentifier: Font] = [:]
    /// Installed fonts that have served. They are tried first, so that a word keeps one font.
    private var textFallbacks: [Script: [Font]] = [:]
    private var emojiFallbacks: [Font] = []
    private var fontsByCharacter: [[Unicode.Scalar]: [Script: Font]] = [:]

    private static let greekBlock: ClosedRange<UInt32> = 0x370...0x3FF

    init(settings: FontSettings, library: FontLibrary) throws(Diagnostic) {
        self.settings = settings
        self.library = library
        var faces: [FontFace] = []
        for name in settings.fonts {
            faces.append(try library.face(named: name, weight: settings.weight, italic: settings.isItalic))
        }
        if faces.isEmpty { faces = [library.face(for: settings.design, italic: settings.isItalic)] }
        chosen = faces.map { Font($0, settings: settings) }
        for font in chosen { fontsByFace[ObjectIdentifier(font.face)] = font }
    }

    /// The font that sets the line's height and its tab stops.
    var primary: Font { chosen.first { !$0.isEmoji } ?? font(for: settings.design) }

    /// The fonts that have been tried so far, in no order.
    var openedFonts: [Font] { Array(fontsByFace.values) }

    /// The fonts that have drawn something so far, in no order.
    var usedFonts: [Font] {
        fontsByCharacter.flatMap { character, fonts in character.isSpace ? [] : Array(fonts.values) }
    }

    /// The first font that has all of one character.
    func font(for character: [Unicode.Scalar], script: Script) throws(Diagnostic) -> Font {
        if let font = fontsByCharacter[character]?[script] { return font }
        let preferred: Presentation = character.hasEmojiPresentation ? .emoji : .text
        let other: Presentation = preferred == .emoji ? .text : .emoji
        guard
            let font = givenFont(forLoneEmoji: character, script: script)
                ?? search(for: character, script: script, as: preferred)
                ?? search(for: character, script: script, as: other) ?? placeholderFont
        else { throw Self.noFont(for: character) }
        fontsByCharacter[character, default: [:]][script] = font
        return font
    }

    /// In real text, the browser finds a font for what ours lack. Until then, this font's box takes its place.
    private var placeholderFont: Font? { settings.realText == nil ? nil : font(for: .default) }

    /// The fonts that have drawn a character so far, unless it was only as a box.
    func fonts(drawing character: [Unicode.Scalar]) -> [Font] {
        fontsByCharacter[character, default: [:]].filter { $1.canDraw(character, script: $0) }.map(\.value)
    }

    /// An emoji with no variation selector takes the first given font that has it, in colour or not. But a sign that is
    /// text unless asked, such as ©, stays with the text's font if that has it.
    private func givenFont(forLoneEmoji character: [Unicode.Scalar], script: Script) -> Font? {
        guard !settings.fonts.isEmpty, character.count == 1, !character[0].isASCII,
            character[0].properties.isEmoji,
            character.hasEmojiPresentation || !primary.canDraw(character, script: script)
        else { return nil }
        return chosen.first { $0.canDraw(character, script: script) }
    }

    private func search(for character: [Unicode.Scalar], script: Script, as presentation: Presentation)
        -> Font?
    {
        func suits(_ font: Font) -> Bool {
            let isRightKind = presentation == .emoji ? font.hasColor : font.isMeantForText(character)
            return isRightKind && font.canDraw(character, script: script)
        }
        // Nunito has a few Greek letters as symbols, and a word set partly in them would mix two typefaces.
        let avoidsNunito = character.first.map { Self.greekBlock.contains($0.value) } ?? false
        let choseNunito = settings.fonts.isEmpty && settings.design == .rounded
        if !(avoidsNunito && choseNunito), let font = chosen.first(where: suits) { return font }

        if presentation == .text {
            let designs = [settings.design] + Design.allCases.filter { $0 != settings.design }
            for design in designs where !(avoidsNunito && design == .rounded) {
                if suits(font(for: design)) { return font(for: design) }
            }
        }
        // What is installed here says nothing of what a reader has.
        guard settings.realText == nil else { return nil }
        let served = presentation == .emoji ? emojiFallbacks : textFallbacks[script, default: []]
        if let font = served.first(where: suits) { return font }

        let order = FallbackOrder(settings: settings, script: script)
        for candidate in order.fonts(for: character, colored: presentation == .emoji) {
            // An installed font that is damaged or may not be embedded is passed over: nobody asked for it.
            guard let face = try? library.face(for: candidate),
                face.licence.ban(onEmbeddingAsSubset: true) == nil
            else { continue }
            let font = font(for: face)
            guard suits(font) else { continue }
            switch presentation {
            case .text: textFallbacks[script, default: []].append(font)
            case .emoji: emojiFallbacks.append(font)
            }
            return font
        }
        return nil
    }

    private func font(for design: Design) -> Font {
        font(for: library.face(for: design, italic: settings.isItalic))
    }

    private func font(for face: FontFace) -> Font {
        let font = fontsByFace[ObjectIdentifier(face)] ?? Font(face, settings: settings)
        fontsByFace[ObjectIdentifier(face)] = font
        return font
    }

    private static func noFont(for character: [Unicode.Scalar]) -> Diagnostic {
        let names = character.prefix(12).map { scalar in
            guard let name = scalar.properties.name else { return scalar.codePoint }
            return "\(scalar.codePoint) (\(name.lowercased()))"
        }
        let hint =
            character.hasEmojiPresentation
            ? "install an emoji font, such as fonts-noto-color-emoji, or name one"
            : "install a font that has it, such as one from fonts-noto, or name one"
        return Diagnostic(
            "no font has \(names.joined(separator: " + "))", hint: hint, remedy: .nameAFont, option: "font")
    }

    private var chosenFaces: [FontFace] { chosen.map(\.face) }
    private var chosenFamilies: String { chosenFaces.map(\.family).listed(with: "or") }

    /// Refuses an axis that none of the chosen fonts has, and warns of what else they cannot do.
    func checkSettings() throws(Diagnostic) -> [Diagnostic] {
        guard !settings.isOfPage else { return [] }
        var warnings: [Diagnostic] = []
        for setting in settings.axes {
            if let warning = try check(setting) { warnings.append(warning) }
        }
        let face = chosenFaces[0]
        let canLean = face.isItalic || face.axes.contains { $0.tag == "ital" || $0.tag == "slnt" }
        if settings.isItalic, !canLean {
            warnings.append(
                Diagnostic(
                    "\(face.family) has no italic, so it stays upright", hint: "name its italic file instead",
                    option: "italic")
            )
        }
        return warnings
    }

    /// Warns of what was asked for and has had no effect on the text set so far.
    var warningsOfUnusedSettings: [Diagnostic] {
        guard !settings.isOfPage else { return [] }
        let usedFaces = usedFonts.map(\.face)
        let absentFeatures = settings.features.filter { feature in
            feature.value > 0 && !(chosenFaces + usedFaces).contains { $0.hasFeature(feature.tag) }
        }
        var warnings = absentFeatures.map {
            Diagnostic("there is no feature '\($0.tag)' in \(chosenFamilies)", option: "feature")
        }
        let usesChosenFace = usedFaces.contains { face in chosenFaces.contains { $0 === face } }
        if !settings.fonts.isEmpty, !usedFaces.isEmpty, !usesChosenFace,
            !chosen.contains(where: \.hasMetSVGGlyph)
        {
            warnings.append(
                Diagnostic(
                    "none of the text is in \(chosenFamilies), so other fonts draw it",
                    hint: "see which fonts draw it", remedy: .seeWhichFontsDraw))
        }
        return warnings
    }

    /// Warns of the colour glyphs in the text set so far that are not drawn as their fonts have them.
    var warningsOfColorGlyphs: [Diagnostic] {
        guard openedFonts.contains(where: { $0.hasMetSVGGlyph || $0.hasMetSweep }) else { return [] }
        let fonts = chosen + usedFonts
        func families(where isAffected: (Font) -> Bool) -> [String] {
            Set(fonts.filter(isAffected).map(\.face.family)).sorted()
        }
        let ofSVG = families(where: \.hasMetSVGGlyph).map { family in
            Diagnostic(
                "the colour glyphs of \(family) are in SVG, which cannot be drawn, so plain outlines or other fonts stand in",
                hint: "use its COLR or bitmap version")
        }
        let ofSweeps = families(where: \.hasMetSweep).map { family in
            Diagnostic("\(family) has a sweep gradient, which SVG lacks, so wedges of colour approximate it")
        }
        return ofSVG + ofSweeps
    }

    /// A warning if the value is out of the axis's range.
    private func check(_ setting: AxisSetting) throws(Diagnostic) -> Diagnostic? {
        let axes = chosenFaces.flatMap(\.axes)
        guard let axis = axes.first(where: { $0.tag == setting.tag }) else {
            let names = axes.map(\.tag.description)
            throw Diagnostic(
                "there is no axis \(setting.name.quoted) in \(chosenFamilies)",
                hint: names.isEmpty
                    ? "that is not a variable font" : "the axes are \(names.listed(with: "and"))",
                option: "axis")
        }
        guard !axis.range.contains(setting.value) else { return nil }
        let range = "\(axis.range.lowerBound.decimal()) to \(axis.range.upperBound.decimal())"
        let used = setting.value.clamped(to: axis.range).decimal()
        return Diagnostic("the axis \(setting.name) runs from \(range), so \(used) is used", option: "axis")
    }
}
