import GlyphGraphics
import GlyphSupport

/// The tables that browsers demand of a TrueType font, with every field that changes no pixel left at zero.
struct FontTables {
    private let unitsPerEm: Int
    private let characters: [Int]
    /// Glyph 0 is `.notdef`; then one for each character.
    private var contours = [Contours(Outline(), scale: 1)]
    private var advances = [0]
    /// For each glyph; `nil` if it has only one shape.
    private var masters: [VariationTables.Masters?] = [nil]
    private let ascent, descent: Int
    private let hasOverlaps: Bool
    /// The strictest of the sources'.
    private let embeddingLevel: FontLicence.Level
    private let notices: [String]

    /// In UTF-16 units. The `name` table counts its bytes in 16 bits.
    private static let longestCopyright = 30_000

    init(entries: [WebFont.Entry], unitsPerEm: Int, notices: [String]) throws(Diagnostic) {
        self.notices = notices
        embeddingLevel =
            FontLicence.Level.allCases.last { level in entries.contains { $0.glyph.licence.level == level } }
            ?? .installable
        self.unitsPerEm = unitsPerEm
        characters = entries.map { Int($0.character.value) }
        let metrics = entries.map(\.glyph.metrics)
        let ascentInEms = metrics.reduce(0) { highest, font in max(highest, font.ascent / font.size) }
        let descentInEms = metrics.reduce(0) { deepest, font in max(deepest, font.descent / font.size) }
        ascent = Contours.unit(ascentInEms * Double(unitsPerEm))
        descent = Contours.unit(descentInEms * Double(unitsPerEm))
        hasOverlaps = metrics.contains(where: \.hasOverlaps)
        for entry in entries {
            let glyph = entry.glyph
            let scale = Double(unitsPerEm) / glyph.metrics.size
            let own = glyph.variation.map {
                VariationTables.Masters(grid: $0.grid, contours: Contours.matching($0.masters, scale: scale))
            }
            masters.append(own)
            contours.append(own?.plain ?? Contours(glyph.outline ?? Outline(), scale: scale))
            // WebKit drops a lone glyph whose advance rounds to zero px, such as a mark.
            advances.append(glyph.advance < 1 ? unitsPerEm : Contours.unit(glyph.advance * scale))
        }
        // The last advance holds for all later glyphs. fontTools misreads a transformed table that repeats it.
        while advances.count > 1, advances[advances.count - 1] == advances[advances.count - 2] {
            advances.removeLast()
        }
        guard contours.allSatisfy({ $0.pointCount <= UInt16.max }) else {
            throw Diagnostic("a glyph has more points than a font can hold", hint: "use glyphs: outlines")
        }
    }

    /// In the order in which a reader must rebuild them.
    var all: [WOFF2.Table] {
        let glyphs = GlyphTable(glyphs: contours, hasOverlaps: hasOverlaps)
        return [
            WOFF2.Table(.os2, os2),
            WOFF2.Table(.cmap, CharacterMap(characters).table),
            WOFF2.Table(.glyf, glyphs.transformed, plainLength: glyphs.plainLength),
            WOFF2.Table(.loca, Bytes(), plainLength: 4 * (contours.count + 1)),
            WOFF2.Table(.head, head),
            WOFF2.Table(.hhea, hhea),
            WOFF2.Table(.hmtx, hmtx, plainLength: 2 * advances.count + 2 * contours.count),
            WOFF2.Table(.maxp, maxp),
            WOFF2.Table(.name, name),
            WOFF2.Table(.post, post),
        ] + (VariationTables(masters)?.all ?? [])
    }

    private var head: Bytes {
        let shapes = contours + masters.flatMap { $0?.contours ?? [] }
        var box: (left: Int, bottom: Int, right: Int, top: Int)?
        for shape in shapes {
            for loop in shape.loops {
                for vertex in loop {
                    let (left, bottom, right, top) = box ?? (vertex.x, vertex.y, vertex.x, vertex.y)
                    box = (
                        min(left, vertex.x), min(bottom, vertex.y), max(right, vertex.x), max(top, vertex.y)
                    )
                }
            }
        }
        let baselineIsAtZero = 0x1
        let leftBearingIsAtZero = 0x2
        let isLosslesslyTransformed = 0x800
        return Bytes { table in
            table.version(major: 1)
            table.zeros(8)  // fontRevision and checksumAdjustment
            table.long(0x5F0F_3CF5)  // magicNumber
            table.short(baselineIsAtZero | leftBearingIsAtZero | isLosslesslyTransformed)
            table.short(unitsPerEm)
            table.zeros(16)  // created and modified
            table.short(box?.left ?? 0)
            table.short(box?.bottom ?? 0)
            table.short(box?.right ?? 0)
            table.short(box?.top ?? 0)
            table.zeros(6)  // macStyle to fontDirectionHint
            table.short(1)  // indexToLocFormat: long offsets
            table.short(0)  // glyphDataFormat
        }
    }

    private var hhea: Bytes {
        Bytes { table in
            table.version(major: 1)
            table.short(ascent)
            table.short(-descent)
            table.short(0)  // lineGap
            table.short(advances.max() ?? 0)
            table.zeros(22)  // minLeftSideBearing to metricDataFormat
            table.short(advances.count)
        }
    }

    /// In WOFF2's transformed layout.
    private var hmtx: Bytes {
        // Both arrays of left bearings are left out, and the reader takes each glyph's least x.
        let omitsBearings = 0b11
        return Bytes { table in
            table.byte(omitsBearings)
            for advance in advances { table.short(advance) }
        }
    }

    private var maxp: Bytes {
        Bytes { table in
            table.version(major: 1)
            table.short(contours.count)  // numGlyphs
            table.short(contours.reduce(0) { max($0, $1.pointCount) })
            table.short(contours.reduce(0) { max($0, $1.loops.count) })
            table.zeros(4)  // maxCompositePoints and maxCompositeContours
            table.short(1)  // maxZones
            table.zeros(16)  // maxTwilightPoints to maxComponentDepth
        }
    }

    private var os2: Bytes {
        Bytes { table in
            table.short(0)  // version
            table.short(0)  // xAvgCharWidth
            table.short(400)  // usWeightClass: regular
            table.short(5)  // usWidthClass: normal
            table.short(embeddingLevel.rawValue)  // fsType
            table.zeros(64)  // ySubscriptXSize to sTypoLineGap
            // Windows takes its line metrics from these two.
            table.short(ascent)
            table.short(descent)
        }
    }

    /// Any copyright, a PostScript name, which Core Text looks for, and a name for any axes.
    private var name: Bytes {
        let copyright = Array(notices.joined(separator: "\n").utf16.prefix(Self.longestCopyright))
        let postScriptName = Array("G".utf16)
        var records = [(nameID: 0, text: copyright), (nameID: 6, text: postScriptName)].filter {
            !$0.text.isEmpty
        }
        if masters.contains(where: { $0 != nil }) {
            records.append((VariationTables.axisNameID, postScriptName))
        }
        return Bytes { table in
            table.short(0)  // version
            table.short(records.count)
            table.short(6 + 12 * records.count)  // storageOffset
            var stringOffset = 0
            for record in records {
                table.short(WindowsPlatform.identifier)
                table.short(WindowsPlatform.Encoding.basicPlane.rawValue)
                table.short(WindowsPlatform.americanEnglish)
                table.short(record.nameID)
                table.short(2 * record.text.count)
                table.short(stringOffset)
                stringOffset += 2 * record.text.count
            }
            for unit in records.flatMap(\.text) { table.short(Int(unit)) }
        }
    }

    /// Version 3 has no glyph names.
    private var post: Bytes {
        Bytes { table in
            table.version(major: 3)
            table.zeros(28)  // italicAngle to maxMemType1
        }
    }
}

/// The codes of OpenType's Windows platform, whose `cmap` and `name` records every system reads.
enum WindowsPlatform {
    enum Encoding: Int {
        case basicPlane = 1
        case allPlanes = 10
    }

    static let identifier = 3
    static let americanEnglish = 0x409
}
