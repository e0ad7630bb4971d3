/// A comment at the end of a GIF, PNG or APNG that marks it as Glyphcast's, for when no manifest lists it.
package struct PictureSignature {
    private let comment: [UInt8]
    /// The bytes that close a file of the format, and so must follow the comment.
    private let ending: [UInt8]

    /// The picture with the comment. Any other file is returned as it is.
    package static func signed(_ picture: [UInt8]) -> [UInt8] {
        guard let signature = PictureSignature(for: picture) else { return picture }
        return picture.dropLast(signature.ending.count) + signature.comment + signature.ending
    }

    package static func isSigned(_ picture: [UInt8]) -> Bool {
        guard let signature = PictureSignature(for: picture) else { return false }
        let expected = signature.comment + signature.ending
        return picture.suffix(expected.count).elementsEqual(expected)
    }

    private init?(for picture: [UInt8]) {
        guard let header = PictureHeader(picture) else { return nil }
        let name = Array("Glyphcast".utf8)
        if header.isGIF {
            let opening = [GIFCode.extensionIntroducer, GIFCode.commentLabel, UInt8(name.count)]
            comment = opening + name + [GIFCode.blockTerminator]
            ending = [GIFCode.trailer]
        } else {
            comment = PNGChunk(type: "tEXt", data: Array("Software\0".utf8) + name).bytes
            ending = PNGChunk.end.bytes
        }
    }
}
