import GlyphSettings
import Glyphcast
import TestSupport

/// Sets a text with the command's options.
func typeset(_ text: String, _ options: [String: String] = [:], fonts: [String] = []) throws -> TextLayout {
    var heading = try RenderRequest([text], options).heading
    heading.style.fonts = fonts
    let row = try Document(heading, for: Target()).root.allRows[0].styled
    let engine = try TextLayoutEngine(
        baseFont: row.style.font, paragraph: row.paragraph, library: FontLibrary())
    return try engine.layout([TextSpan(text, font: row.style.font)], findsWords: true)
}

/// The family of each font that draws a part of the text.
func families(drawing text: String, in font: FontSettings) throws -> [String] {
    let engine = try TextLayoutEngine(
        baseFont: font, paragraph: ParagraphSettings(alignment: .center), library: FontLibrary())
    return try engine.fontRuns(in: [TextSpan(text, font: font)]).map(\.family)
}

extension TextLayout {
    /// The text of each thing that moves.
    func unitTexts(_ split: Split = .auto) -> [String] { units(split).filter(\.hasInk).map(\.text) }

    var lineTexts: [String] {
        lines.indices.map { line in clusters.filter { $0.line == line }.map(\.text).joined() }
    }
}
