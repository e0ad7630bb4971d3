import GlyphSupport

/// The fonts that may draw a heading, in order: the user's, the built-in ones, then installed ones.
///
/// Each is opened only when all before it have failed, so Latin text never starts Fontconfig.
final class FontChain {
    /// The fonts that were asked for: the user's, or else the one of the design. Never empty.
    let chosen: [Font]
    private let settings: TypeSettings
    private let library: FontLibrary
    private var fonts: [ObjectIdentifier: Font] = [:]
    /// Installed fonts that have served, by script. They are tried first, so that a word keeps one font.
    private var fallbacks: [Script?: [Font]] = [:]
    private var choices: [[Unicode.Scalar]: [Script: Font]] = [:]

    init(settings: TypeSettings, library: FontLibrary) throws(Diagnostic) {
        self.settings = settings
        self.library = library
        var faces: [FontFace] = []
        for name in settings.fonts {
            faces.append(try library.face(named: name, weight: settings.weight, italic: settings.isItalic))
        }
        if faces.isEmpty { faces = [library.face(for: settings.design, italic: settings.isItalic)] }
        chosen = faces.map { Font($0, settings: settings) }
        for font in chosen { fonts[ObjectIdentifier(font.face)] = font }
    }

    /// The font that sets the line's height and its tab stops.
    var primary: Font { chosen.first { !$0.isEmoji } ?? font(for: settings.design) }

    /// The faces that have drawn something so far.
    var usedFaces: [FontFace] {
        choices.filter { !$0.key.isSpace }.flatMap(\.value.values).map(\.face)
    }

    /// The first font that has all of one character.
    func font(for character: [Unicode.Scalar], script: Script) throws(Diagnostic) -> Font {
        if let font = choices[character]?[script] { return font }
        let isEmoji = character.hasEmojiPresentation
        guard
            let font = search(for: character, script: script, emoji: isEmoji)
                ?? search(for: character, script: script, emoji: !isEmoji)
        else { throw missing(character) }
        choices[character, default: [:]][script] = font
        return font
    }

    private func search(for character: [Unicode.Scalar], script: Script, emoji: Bool) -> Font? {
        func suits(_ font: Font) -> Bool {
            (emoji ? font.hasColor : !font.isEmoji) && font.canDraw(character, script: script)
        }
        // Nunito has a few Greek letters as symbols, and a word set partly in them would mix two typefaces.
        let avoidsNunito = character.first.map { (0x370...0x3FF).contains($0.value) } == true
        let isDefaultFont = settings.fonts.isEmpty && settings.design == .rounded
        if !(avoidsNunito && isDefaultFont), let font = chosen.first(where: suits) { return font }
        if !emoji {
            for design in [settings.design] + Design.allCases.filter({ $0 != settings.design }) {
                if !(avoidsNunito && design == .rounded), suits(font(for: design)) {
                    return font(for: design)
                }
            }
        }
        let key = emoji ? nil : script
        if let font = fallbacks[key]?.first(where: suits) { return font }
        for candidate in FallbackOrder(settings: settings, script: script).fonts(
            for: character, colored: emoji)
        {
            // An installed font that is damaged or may not be embedded is passed over: nobody asked for it.
            guard let face = try? library.face(for: candidate), suits(font(for: face)) else { continue }
            fallbacks[key, default: []].append(font(for: face))
            return font(for: face)
        }
        return nil
    }

    private func font(for design: Design) -> Font {
        font(for: library.face(for: design, italic: settings.isItalic))
    }

    private func font(for face: FontFace) -> Font {
        let font = fonts[ObjectIdentifier(face)] ?? Font(face, settings: settings)
        fonts[ObjectIdentifier(face)] = font
        return font
    }

    private func missing(_ character: [Unicode.Scalar]) -> Diagnostic {
        let names = character.prefix(12).map { scalar in
            scalar.codePoint + (scalar.properties.name.map { " (\($0.lowercased()))" } ?? "")
        }
        return Diagnostic(
            "no font has \(names.joined(separator: " + "))",
            hint: character.hasEmojiPresentation
                ? "install a bitmap or COLRv0 emoji font, such as fonts-noto-color-emoji, or name one"
                : "install a font that has it, such as one from fonts-noto, or name one", remedy: .nameAFont)
    }
}
