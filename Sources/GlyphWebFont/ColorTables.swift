import GlyphGraphics

/// The `COLR` (version 0) and `CPAL` tables.
struct ColorTables {
    private struct BaseGlyph {
        let glyph: Int
        let firstLayer: Int
        let layerCount: Int
    }

    private struct Layer {
        let glyph: Int
        let paletteIndex: Int
    }

    /// The palette index that stands for the colour of the text.
    private static let textColorIndex = 0xFFFF

    private var bases: [BaseGlyph] = []
    private var layers: [Layer] = []
    private var palette: [RGBA] = []
    private var paletteIndices: [RGBA: Int] = [:]

    /// Makes `glyph` a stack of the glyphs from `firstGlyph` on. Calls must come in rising order of glyph.
    mutating func add(glyph: Int, colors: [RGBA?], firstGlyph: Int) {
        bases.append(BaseGlyph(glyph: glyph, firstLayer: layers.count, layerCount: colors.count))
        for (offset, color) in colors.enumerated() {
            let index = addToPalette(color)
            layers.append(Layer(glyph: firstGlyph + offset, paletteIndex: index))
        }
    }

    var tables: [WOFF2.Table] {
        guard !bases.isEmpty else { return [] }
        return [WOFF2.Table(.colr, colr), WOFF2.Table(.cpal, cpal)]
    }

    /// Returns the colour's index.
    private mutating func addToPalette(_ color: RGBA?) -> Int {
        guard let color else { return Self.textColorIndex }
        if let index = paletteIndices[color] { return index }
        let index = palette.count
        paletteIndices[color] = index
        palette.append(color)
        return index
    }

    private var colr: Bytes {
        let headerSize = 14
        let baseRecordSize = 6
        return Bytes { table in
            table.short(0)  // version
            table.short(bases.count)
            table.long(headerSize)  // baseGlyphRecordsOffset
            table.long(headerSize + baseRecordSize * bases.count)  // layerRecordsOffset
            table.short(layers.count)
            for base in bases {
                table.short(base.glyph)
                table.short(base.firstLayer)
                table.short(base.layerCount)
            }
            for layer in layers {
                table.short(layer.glyph)
                table.short(layer.paletteIndex)
            }
        }
    }

    private var cpal: Bytes {
        // A palette may not be empty.
        let colors = palette.isEmpty ? [RGBA(hex: 0)] : palette
        let headerSize = 14
        return Bytes { table in
            table.short(0)  // version
            table.short(colors.count)  // numPaletteEntries
            table.short(1)  // numPalettes
            table.short(colors.count)  // numColorRecords
            table.long(headerSize)  // colorRecordsArrayOffset
            table.short(0)  // The first record of the one palette.
            for color in colors {
                let channels = [color.blue, color.green, color.red, color.alpha]
                table.append(channels.map { UInt8(($0 * 255).rounded()) })
            }
        }
    }
}
