/// A comment at the end of a GIF, PNG or APNG, by which it is known to be Glyphcast's where nothing else would say.
package enum PictureSignature {
    private static let gifEnding: [UInt8] = [0x3B]
    private static let pngEnding = APNGWriter.chunk("IEND", [])

    /// The picture with the comment. Any other file is returned as it is.
    package static func signed(_ picture: [UInt8]) -> [UInt8] {
        guard let (signature, ending) = signatureAndEnding(for: picture) else { return picture }
        return picture.dropLast(ending.count) + signature + ending
    }

    package static func isSigned(_ picture: [UInt8]) -> Bool {
        guard let (signature, ending) = signatureAndEnding(for: picture) else { return false }
        return picture.suffix(signature.count + ending.count).elementsEqual(signature + ending)
    }

    private static func signatureAndEnding(for picture: [UInt8]) -> ([UInt8], [UInt8])? {
        guard let header = PictureHeader(picture) else { return nil }
        let name = Array("Glyphcast".utf8)
        guard header.isGIF else {
            return (APNGWriter.chunk("tEXt", Array("Software".utf8) + [0] + name), pngEnding)
        }
        let commentIntroducer: [UInt8] = [0x21, 0xFE]
        return (commentIntroducer + [UInt8(name.count)] + name + [0], gifEnding)
    }
}
