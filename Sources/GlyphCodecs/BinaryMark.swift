import GlyphSupport

/// Puts the ``FileMark`` into a picture, a video or a font, in a place at its end that readers pass over.
package enum BinaryMark {
    private static let mark = Array(FileMark.blank.utf8)

    /// The file with its mark. One of any other kind is returned as it is.
    package static func marked(_ file: [UInt8]) -> [UInt8] {
        switch PictureHeader(file)?.kind {
        case .gif: marked(gif: file)
        case .png: marked(png: file)
        case .webp: marked(webp: file)
        case nil where file.starts(with: [0xFF, 0xD8]): marked(jpeg: file)
        case nil where file.starts(with: "wOF2".utf8): marked(woff2: file)
        case nil where file.dropFirst(4).starts(with: "ftyp".utf8): marked(mp4: file)
        case nil where file.starts(with: [0x1A, 0x45, 0xDF, 0xA3]): marked(webm: file)
        case nil: file
        }
    }

    /// In a comment before the trailer.
    private static func marked(gif: [UInt8]) -> [UInt8] {
        var file = Array(gif[..<(gif.count - 1)])
        file += [GIFCode.extensionIntroducer, GIFCode.commentLabel, UInt8(mark.count)]
        file += mark
        file += [GIFCode.blockTerminator, GIFCode.trailer]
        return FileMark.sealed(file)
    }

    /// In a text chunk before the last chunk.
    private static func marked(png: [UInt8]) -> [UInt8] {
        let ending = PNGChunk.end.bytes
        let start = png.count - ending.count
        let chunk = PNGChunk(type: "tEXt", data: Array("Comment\0".utf8) + mark).bytes
        var file = FileMark.sealed(Array(png[..<start]) + chunk + ending)
        // The chunk's own checksum depends on the one that has just been filled in.
        let place = start..<start + chunk.count
        // The length, the type and the checksum take four bytes each.
        let sealedText = Array(file[place].dropFirst(8).dropLast(4))
        file.replaceSubrange(place, with: PNGChunk(type: "tEXt", data: sealedText).bytes)
        return file
    }

    /// In a chunk that readers do not know. The file starts with its own length.
    private static func marked(webp: [UInt8]) -> [UInt8] {
        let text = mark + repeatElement(0, count: mark.count % 2)
        var file = webp + "ISFT".utf8
        file += text.count.bigEndianBytes(count: 4).reversed()
        file += text
        file.replaceSubrange(4..<8, with: (file.count - 8).bigEndianBytes(count: 4).reversed())
        return FileMark.sealed(file)
    }

    /// In a comment before the end marker. The comment's length counts itself.
    private static func marked(jpeg: [UInt8]) -> [UInt8] {
        let comment: [UInt8] = [0xFF, 0xFE] + (2 + mark.count).bigEndianBytes(count: 2) + mark
        return FileMark.sealed(Array(jpeg[..<(jpeg.count - 2)]) + comment + Array(jpeg.suffix(2)))
    }

    /// As the private data. The header holds the length of the file, and the place and the length of that data.
    private static func marked(woff2: [UInt8]) -> [UInt8] {
        var file = woff2 + mark
        file.replaceSubrange(8..<12, with: file.count.bigEndianBytes(count: 4))
        file.replaceSubrange(40..<44, with: woff2.count.bigEndianBytes(count: 4))
        file.replaceSubrange(44..<48, with: mark.count.bigEndianBytes(count: 4))
        return FileMark.sealed(file)
    }

    /// In a box of free space, whose length counts its header.
    private static func marked(mp4: [UInt8]) -> [UInt8] {
        let header = (8 + mark.count).bigEndianBytes(count: 4) + "free".utf8
        return FileMark.sealed(mp4 + header + mark)
    }

    /// In a Void element at the end of the Segment, which grows by that much.
    private static func marked(webm: [UInt8]) -> [UInt8] {
        // The Segment's id, and the byte which says that seven bytes of length follow, as ffmpeg writes it.
        let segmentOpening: [UInt8] = [0x18, 0x53, 0x80, 0x67, 0x01]
        guard let opening = webm.prefix(100).firstRange(of: segmentOpening) else { return webm }
        let length = opening.upperBound..<opening.upperBound + 7
        let voidHeader: [UInt8] = [0xEC, 0x80 | UInt8(mark.count)]
        var file = webm + voidHeader + mark
        file.replaceSubrange(length, with: (file.count - length.upperBound).bigEndianBytes(count: 7))
        return FileMark.sealed(file)
    }
}
