import CGlyphDeflate

/// One chunk of a PNG file.
struct PNGChunk {
    static let end = PNGChunk(type: "IEND", data: [])

    /// Four letters.
    let type: String
    let data: [UInt8]

    /// As a file stores it: the length of the data, the type, the data and a checksum.
    var bytes: [UInt8] {
        let content = Array(type.utf8) + data
        let checksum = Int(libdeflate_crc32(0, content, content.count))
        return data.count.bigEndianBytes(count: 4) + content + checksum.bigEndianBytes(count: 4)
    }
}

extension Int {
    init(bigEndianBytes bytes: some Sequence<UInt8>) {
        self = bytes.reduce(0) { number, byte in (number << 8) | Int(byte) }
    }

    /// The lowest `count` bytes, the most significant first.
    func bigEndianBytes(count: Int) -> [UInt8] {
        (0..<count).reversed().map { index in UInt8(truncatingIfNeeded: self >> (8 * index)) }
    }
}
