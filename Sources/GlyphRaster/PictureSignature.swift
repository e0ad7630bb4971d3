/// A comment at the end of a picture or a video that marks it as Glyphcast's, for when no manifest lists it.
package struct PictureSignature {
    private static let name = Array("Glyphcast".utf8)

    private let comment: [UInt8]
    /// The bytes that close a file of the format, and so must follow the comment.
    private var ending: [UInt8] = []
    /// Whether the file starts with its own length, as a WebP does.
    private var isInRIFF = false

    /// The picture with the comment. Any other file is returned as it is.
    package static func signed(_ picture: [UInt8]) -> [UInt8] {
        guard let signature = PictureSignature(for: picture), !isSigned(picture) else { return picture }
        var signed = Array(picture.dropLast(signature.ending.count)) + signature.comment + signature.ending
        if signature.isInRIFF {
            signed.replaceSubrange(4..<8, with: (signed.count - 8).bigEndianBytes(count: 4).reversed())
        }
        return signed
    }

    package static func isSigned(_ picture: [UInt8]) -> Bool {
        guard let signature = PictureSignature(for: picture) else { return false }
        let expected = signature.comment + signature.ending
        return picture.suffix(expected.count).elementsEqual(expected)
    }

    private init?(for picture: [UInt8]) {
        let name = Self.name
        switch PictureHeader(picture)?.kind {
        case .gif:
            let opening = [GIFCode.extensionIntroducer, GIFCode.commentLabel, UInt8(name.count)]
            comment = opening + name + [GIFCode.blockTerminator]
            ending = [GIFCode.trailer]
        case .png:
            comment = PNGChunk(type: "tEXt", data: Array("Software\0".utf8) + name).bytes
            ending = PNGChunk.end.bytes
        case .webp:
            // A chunk that readers do not know, and so pass over. Its length must be even.
            let text = name + [0]
            comment = Array("ISFT".utf8) + text.count.bigEndianBytes(count: 4).reversed() + text
            isInRIFF = true
        case nil where picture.dropFirst(4).starts(with: "ftypisom".utf8):
            // The box for free space of an MP4. Its length counts its header.
            comment = (8 + name.count).bigEndianBytes(count: 4) + "free".utf8 + name
        case nil where picture.starts(with: [0x1A, 0x45, 0xDF, 0xA3]):
            // The void element of a WebM, with a length of one byte.
            comment = [0xEC, 0x80 | UInt8(name.count)] + name
        case nil:
            return nil
        }
    }
}
