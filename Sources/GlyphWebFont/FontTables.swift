import GlyphGraphics
import GlyphSupport

/// The tables that browsers demand of a TrueType font, with every field that changes no pixel left at zero.
struct FontTables {
    private let unitsPerEm: Int
    private let characters: [Int]
    /// Glyph 0 is `.notdef`; then one for each character; then the layers of colour glyphs.
    private var contours = [Contours(Outline(), scale: 1)]
    private var advances = [0]
    private var colors = ColorTables()
    private let ascent, descent: Int
    private let hasOverlaps: Bool

    init(entries: [(character: Unicode.Scalar, glyph: Glyph)], unitsPerEm: Int) throws(Diagnostic) {
        self.unitsPerEm = unitsPerEm
        characters = entries.map { Int($0.character.value) }
        let metrics = entries.map(\.glyph.metrics)
        ascent = Contours.unit(metrics.reduce(0) { max($0, $1.ascent / $1.size) } * Double(unitsPerEm))
        descent = Contours.unit(metrics.reduce(0) { max($0, $1.descent / $1.size) } * Double(unitsPerEm))
        hasOverlaps = metrics.contains(where: \.hasOverlaps)
        var layerContours: [Contours] = []
        for (_, glyph) in entries {
            let scale = Double(unitsPerEm) / glyph.metrics.size
            var outline = Outline()
            switch glyph.artwork {
            case .outline(let own): outline = own
            case .layers(let layers):
                let first = 1 + entries.count + layerContours.count
                colors.add(glyph: contours.count, colors: layers.map(\.color), firstGlyph: first)
                layerContours += layers.map { Contours($0.outline, scale: scale) }
                // Some renderers clip the layers to the base glyph's bounds.
                outline = Outline(glyph.bounds)
            case .bitmap: break
            }
            contours.append(Contours(outline, scale: scale))
            // WebKit drops a lone glyph whose advance rounds to zero px, such as a mark.
            advances.append(glyph.advance < 1 ? unitsPerEm : Contours.unit(glyph.advance * scale))
        }
        contours += layerContours
        // The last advance holds for all later glyphs. fontTools misreads a transformed table that repeats it.
        while advances.count > 1, advances[advances.count - 1] == advances[advances.count - 2] {
            advances.removeLast()
        }
        guard contours.allSatisfy({ $0.pointCount <= 0xFFFF }) else {
            throw Diagnostic("a glyph has more points than a font can hold", hint: "use glyphs: outlines")
        }
    }

    /// In the order in which a reader must rebuild them.
    var all: [WOFF2.Table] {
        let glyphs = GlyphTable(glyphs: contours, hasOverlaps: hasOverlaps)
        return colors.tables + [
            WOFF2.Table(.os2, os2),
            WOFF2.Table(.cmap, CharacterMap(characters).table),
            WOFF2.Table(.glyf, glyphs.transformed, plainLength: glyphs.plainLength),
            WOFF2.Table(.loca, Bytes(), plainLength: 4 * (contours.count + 1)),
            WOFF2.Table(.head, head),
            WOFF2.Table(.hhea, hhea),
            WOFF2.Table(.hmtx, hmtx, plainLength: 2 * advances.count + 2 * contours.count),
            WOFF2.Table(.maxp, maxp),
            WOFF2.Table(.name, name),
            WOFF2.Table(.post, Bytes { $0.long(0x30000, 0, 0, 0, 0, 0, 0, 0) }),
        ]
    }

    private var head: Bytes {
        let vertices = contours.flatMap { $0.loops.joined() }
        let (xs, ys) = (vertices.map(\.x), vertices.map(\.y))
        return Bytes { table in
            table.long(0x10000, 0, 0, 0x5F0F_3CF5)
            // The flags: baseline at y = 0, left bearing at x = 0, losslessly transformed.
            table.short(0x803, unitsPerEm)
            table.zeros(16)
            table.short(xs.min() ?? 0, ys.min() ?? 0, xs.max() ?? 0, ys.max() ?? 0)
            table.short(0, 0, 0, 1, 0)  // The fourth selects long `loca` offsets.
        }
    }

    private var hhea: Bytes {
        Bytes { table in
            table.short(1, 0, ascent, -descent, 0, advances.max() ?? 0)
            table.zeros(22)
            table.short(advances.count)
        }
    }

    /// Transformed: the flags say that each left bearing is the glyph's least x.
    private var hmtx: Bytes {
        Bytes { table in
            table.byte(3)
            for advance in advances { table.short(advance) }
        }
    }

    private var maxp: Bytes {
        Bytes { table in
            table.short(
                1, 0, contours.count, contours.map(\.pointCount).max() ?? 0,
                contours.map(\.loops.count).max() ?? 0)
            table.short(0, 0, 1)
            table.zeros(16)
        }
    }

    /// Version 0, of regular weight and normal width. Windows takes its line metrics from the last two fields.
    private var os2: Bytes {
        Bytes { table in
            table.short(0, 0, 400, 5)
            table.zeros(66)
            table.short(ascent, descent)
        }
    }

    /// Just a PostScript name, "G", which Core Text looks for.
    private var name: Bytes { Bytes { $0.short(0, 1, 18, 3, 1, 0x409, 6, 2, 0, 0x47) } }
}
