import GlyphSupport

/// The list of one face's tables, checked for the damage that HarfBuzz would not report.
struct TableDirectory {
    private struct Table {
        let tag: Tag
        let checksum: UInt32
        let range: Range<Int>
    }

    private let blob: Blob
    private var tables: [Table] = []

    /// `nil` if the file ends before the directory or one of its tables does.
    init?(in blob: Blob, at start: Int) {
        self.blob = blob
        let headerSize = 12
        let recordSize = 16
        guard let count = blob.number(at: start + 4, size: 2) else { return nil }
        for index in 0..<count {
            let record = start + headerSize + recordSize * index
            guard let tag = blob.tag(at: record), let checksum = blob.number(at: record + 4, size: 4),
                let offset = blob.number(at: record + 8, size: 4),
                let length = blob.number(at: record + 12, size: 4), offset + length <= blob.count
            else { return nil }
            tables.append(Table(tag: tag, checksum: UInt32(checksum), range: offset..<offset + length))
        }
    }

    /// A table in which zeros stand where data was, as after a download or a copy that did not finish.
    ///
    /// Sound fonts have wrong checksums, and sound tables have runs of zeros, so only the two together count.
    var blankedTable: Tag? {
        if !hasAdvances { return "hmtx" }
        let needed = tables.filter { Self.tablesThatDraw.contains($0.tag) }.uniqued(by: \.tag)
        let blanked = needed.first { table in
            hasRunOfZeros(table.range) && checksum(of: table.range) != table.checksum
        }
        return blanked?.tag
    }

    private static let tablesThatDraw: Set<Tag> = {
        let basics: [Tag] = ["cmap", "head", "hhea", "hmtx", "maxp"]
        let outlines: [Tag] = ["loca", "glyf", "CFF ", "CFF2"]
        let variations: [Tag] = ["fvar", "avar", "gvar", "HVAR"]
        let layout: [Tag] = ["GDEF", "GPOS", "GSUB", "kern"]
        let colour: [Tag] = ["COLR", "CPAL", "CBDT", "CBLC", "sbix"]
        return Set([basics, outlines, variations, layout, colour].joined())
    }()

    /// Whether any glyph has an advance. It is taken to, if the tables that would say are missing.
    private var hasAdvances: Bool {
        let metricsCountOffset = 34
        guard let header = tables.first(where: { $0.tag == "hhea" }),
            let metrics = tables.first(where: { $0.tag == "hmtx" }),
            let count = blob.number(at: header.range.lowerBound + metricsCountOffset, size: 2)
        else { return true }
        // Each record is an advance and a bearing, of two bytes each.
        let records = stride(from: metrics.range.lowerBound, to: metrics.range.upperBound, by: 4)
        return records.prefix(count).contains { blob.number(at: $0, size: 2) != 0 }
    }

    /// Looks in a few evenly spread places, the ends among them, so that most of a large font is never read.
    private func hasRunOfZeros(_ range: Range<Int>) -> Bool {
        let runLength = min(range.count, 256)
        let gapCount = 16
        return blob.withBytes { bytes in
            (0...gapCount).contains { place in
                let start = range.lowerBound + (range.count - runLength) * place / gapCount
                return runLength > 0 && bytes[start..<start + runLength].allSatisfy { $0 == 0 }
            }
        }
    }

    /// The sum of the big-endian 32-bit words, with the last padded by zeros.
    private func checksum(of range: Range<Int>) -> UInt32 {
        blob.withBytes { bytes in
            var sum: UInt32 = 0
            for (index, byte) in bytes[range].enumerated() {
                sum &+= UInt32(byte) << (24 - 8 * (index % 4))
            }
            return sum
        }
    }
}
