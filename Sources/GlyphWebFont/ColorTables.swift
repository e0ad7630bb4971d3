import GlyphGraphics

/// The `COLR` (version 0) and `CPAL` tables.
struct ColorTables {
    private var bases: [(glyph: Int, firstLayer: Int, layerCount: Int)] = []
    private var layers: [(glyph: Int, color: Int)] = []
    private var palette: [RGBA] = []
    private var paletteIndices: [RGBA: Int] = [:]

    /// Makes `glyph` a stack of the glyphs from `firstGlyph` on. Calls must come in rising order of glyph.
    mutating func add(glyph: Int, colors: [RGBA?], firstGlyph: Int) {
        bases.append((glyph, layers.count, colors.count))
        for (offset, color) in colors.enumerated() {
            if let color, paletteIndices[color] == nil {
                paletteIndices[color] = palette.count
                palette.append(color)
            }
            // 0xFFFF is the colour of the text.
            layers.append((firstGlyph + offset, color.flatMap { paletteIndices[$0] } ?? 0xFFFF))
        }
    }

    var tables: [WOFF2.Table] {
        guard !bases.isEmpty else { return [] }
        let colr = Bytes { table in
            table.short(0, bases.count)
            table.long(14, 14 + 6 * bases.count)
            table.short(layers.count)
            for base in bases { table.short(base.glyph, base.firstLayer, base.layerCount) }
            for layer in layers { table.short(layer.glyph, layer.color) }
        }
        let colors = palette.isEmpty ? [RGBA(hex: 0)] : palette
        let cpal = Bytes { table in
            table.short(0, colors.count, 1, colors.count)
            table.long(14)
            table.short(0)
            for color in colors {
                table.append(
                    [color.blue, color.green, color.red, color.alpha].map { UInt8(($0 * 255).rounded()) })
            }
        }
        return [WOFF2.Table(.colr, colr), WOFF2.Table(.cpal, cpal)]
    }
}
