import GlyphSettings
import Glyphcast
import TestSupport

/// Sets a text with the command's options.
func typeset(_ text: String, _ options: [String: String] = [:], fonts: [String] = []) throws -> TextLayout {
    var heading = try RenderRequest([text], options).heading
    heading.style.fonts = fonts
    let compositor = try TextLayoutEngine(
        heading.typeSettings(), library: FontLibrary())
    return try compositor.layout(text, split: heading.style.split ?? .auto, features: [])
}

extension TextLayout {
    /// The text of each thing that moves.
    var units: [String] { clusters.filter { !$0.glyphs.isEmpty }.map(\.text) }
    var lineTexts: [String] {
        lines.indices.map { line in clusters.filter { $0.line == line }.map(\.text).joined() }
    }
}
