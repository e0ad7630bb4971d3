import CGlyphZlib

/// One chunk of a PNG file.
struct PNGChunk {
    /// The bytes before the first chunk of a file.
    static let signatureLength = 8
    static let end = PNGChunk(type: "IEND", data: [])

    /// Four letters.
    let type: String
    let data: [UInt8]

    /// As a file stores it: the length of the data, the type, the data and a checksum.
    var bytes: [UInt8] {
        let content = Array(type.utf8) + data
        let checksum = Int(crc32(0, content, uInt(content.count)))
        return data.count.bigEndianBytes(count: 4) + content + checksum.bigEndianBytes(count: 4)
    }

    /// A chunk within a file, which can be copied with no new checksum.
    struct Stored {
        let bytes: ArraySlice<UInt8>

        var type: String { String(decoding: bytes.dropFirst(4).prefix(4), as: UTF8.self) }
        var data: ArraySlice<UInt8> { bytes.dropFirst(8).dropLast(4) }
    }

    /// The chunks of a well-formed file.
    static func all(in file: [UInt8]) -> [Stored] {
        // The length, the type and the checksum take four bytes each.
        let overhead = 12
        var chunks: [Stored] = []
        var rest = file.dropFirst(signatureLength)
        while rest.count >= overhead {
            let length = overhead + Int(bigEndianBytes: rest.prefix(4))
            chunks.append(Stored(bytes: rest.prefix(length)))
            rest = rest.dropFirst(length)
        }
        return chunks
    }
}
