import CGlyphDeflate
import GlyphPixels
import GlyphSupport

/// The rows of a PNG before they are filtered and compressed.
struct PNGRows {
    /// What each byte is stored as its difference from.
    private enum Filter: UInt8, CaseIterable {
        case none = 0
        case above = 2
        /// The byte to the left, above or above left: whichever is nearest to left + above − above left.
        case paeth = 4
    }

    /// The filter is chosen by trying each on a few rows in every so many.
    private static let trial = (rows: 4, outOf: 64)
    /// Of 12. Higher ones take much longer, and save a few percent.
    private static let efforts: (indexed: Int32, full: Int32) = (4, 7)

    private let height: Int
    private let bytesInPixel: Int
    private let bytesInRow: Int
    /// Writes the bytes of a row to an address, which has room for one more.
    private let load: (_ row: Int, UnsafeMutablePointer<UInt8>) -> Void

    init(_ indices: [UInt8], width: Int) {
        height = indices.count / width
        bytesInPixel = 1
        bytesInRow = width
        load = { y, bytes in
            _ = UnsafeMutableBufferPointer(start: bytes, count: width).update(
                fromContentsOf: indices[y * width..<(y + 1) * width])
        }
    }

    /// - Parameter bytesInPixel: With 3, the alpha is left out.
    init(_ surface: Surface, bytesInPixel: Int) {
        let region = surface.region
        height = region.rows.count
        self.bytesInPixel = bytesInPixel
        bytesInRow = region.columns.count * bytesInPixel
        load = { index, bytes in
            let y = region.rows.lowerBound + index
            surface.readRows(in: Region(columns: region.columns, rows: y..<y + 1)) { _, row in
                for x in 0..<region.columns.count {
                    UnsafeMutableRawPointer(bytes).storeBytes(
                        of: row[x].straightBits.littleEndian, toByteOffset: x &* bytesInPixel, as: UInt32.self
                    )
                }
            }
        }
    }

    /// In the zlib format.
    func compressed() throws(Diagnostic) -> [UInt8] {
        guard
            let compressor = libdeflate_alloc_compressor(
                bytesInPixel == 1 ? Self.efforts.indexed : Self.efforts.full)
        else {
            throw Diagnostic("there is not enough memory")
        }
        defer { libdeflate_free_compressor(compressor) }
        func compress(_ bytes: [UInt8]) -> [UInt8] {
            let bound = libdeflate_zlib_compress_bound(compressor, bytes.count)
            let output = UnsafeMutablePointer<UInt8>.allocate(capacity: bound)
            defer { output.deallocate() }
            let count = libdeflate_zlib_compress(compressor, bytes, bytes.count, output, bound)
            return Array(UnsafeBufferPointer(start: output, count: count))
        }
        // The difference of two indices means nothing.
        guard bytesInPixel > 1 else { return compress(filtered(Array(0..<height), by: .none)) }
        let middle = min(height, Self.trial.outOf) / 2
        let sample = (middle..<height).filter { ($0 - middle) % Self.trial.outOf < Self.trial.rows }
        let sizes = Filter.allCases.map { (filter: $0, size: compress(filtered(sample, by: $0)).count) }
        return compress(filtered(Array(0..<height), by: sizes.min { $0.size < $1.size }?.filter ?? .none))
    }

    /// Each row starts with the number of its filter.
    private func filtered(_ rows: [Int], by filter: Filter) -> [UInt8] {
        // There is room for two rows. Each follows a pixel of zeros, which the filters read to the left of its first.
        let roomForRow = bytesInPixel + bytesInRow + 1
        let room = UnsafeMutablePointer<UInt8>.allocate(capacity: 2 * roomForRow)
        defer { room.deallocate() }
        room.initialize(repeating: 0, count: 2 * roomForRow)
        var above = room + bytesInPixel
        var current = above + roomForRow
        var lastLoaded = -1
        return [UInt8](unsafeUninitializedCapacity: rows.count * (1 + bytesInRow)) { bytes, count in
            guard let bytes = bytes.baseAddress else { return }
            for y in rows {
                swap(&above, &current)
                if lastLoaded != y - 1 { load(y - 1, above) }
                load(y, current)
                lastLoaded = y
                bytes[count] = filter.rawValue
                apply(filter, to: current, below: above, into: bytes + count + 1)
                count += 1 + bytesInRow
            }
        }
    }

    private func apply(
        _ filter: Filter, to row: UnsafePointer<UInt8>, below above: UnsafePointer<UInt8>,
        into output: UnsafeMutablePointer<UInt8>
    ) {
        switch filter {
        case .none:
            output.update(from: row, count: bytesInRow)
        case .above:
            for index in 0..<bytesInRow { output[index] = row[index] &- above[index] }
        case .paeth:
            let lefts = row - bytesInPixel
            let corners = above - bytesInPixel
            for index in 0..<bytesInRow {
                output[index] =
                    row[index] &- Self.paeth(left: lefts[index], above: above[index], corner: corners[index])
            }
        }
    }

    @inline(__always)
    private static func paeth(left: UInt8, above: UInt8, corner: UInt8) -> UInt8 {
        let down = Int16(above) &- Int16(corner)
        let across = Int16(left) &- Int16(corner)
        let (fromLeft, fromAbove, fromCorner) = (down.magnitude, across.magnitude, (down &+ across).magnitude)
        let other = fromAbove <= fromCorner ? above : corner
        return fromLeft <= min(fromAbove, fromCorner) ? left : other
    }
}
