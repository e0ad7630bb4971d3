import Glyphcast
import TestSupport

/// Sets a text with the command's options.
func typeset(_ text: String, _ options: [String: String] = [:], fonts: [String] = []) throws -> Layout {
    var heading = try Recipe([text], options).heading
    heading.style.fonts = fonts
    let compositor = try Compositor(
        heading.typeSettings(), library: FontLibrary())
    return try compositor.layout(text, split: heading.style.split ?? .auto, features: [])
}

extension Layout {
    /// The text of each thing that moves.
    var units: [String] { clusters.filter { !$0.glyphs.isEmpty }.map(\.text) }
    var lineTexts: [String] {
        lines.indices.map { line in clusters.filter { $0.line == line }.map(\.text).joined() }
    }
}
