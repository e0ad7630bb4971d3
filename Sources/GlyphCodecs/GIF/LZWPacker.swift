/// Packs LZW codes into bytes, as appendix F of the GIF89a specification says.
struct LZWPacker {
    /// The table of strings is emptied when this code would be next.
    static let codeLimit = 4095

    private var bytes: [UInt8] = []
    /// The bits that do not fill a byte yet.
    private var waitingBits = 0
    private var waitingCount = 0

    /// - Parameters:
    ///   - codes: Without those for "clear" and "end", which are added.
    ///   - codeSize: The bits in an index.
    static func pack(_ codes: [UInt16], codeSize: Int) -> [UInt8] {
        let clear = 1 << codeSize
        let end = clear + 1
        var packer = LZWPacker()
        var width = codeSize + 1
        var nextCode = end + 1
        packer.add(clear, width: width)
        for code in codes {
            packer.add(Int(code), width: width)
            if nextCode >= 1 << width { width += 1 }
            nextCode += 1
            if nextCode > codeLimit {
                packer.add(clear, width: width)
                width = codeSize + 1
                nextCode = end + 1
            }
        }
        packer.add(end, width: width)
        // This fills up the last byte.
        packer.add(0, width: 7)
        return packer.bytes
    }

    private mutating func add(_ code: Int, width: Int) {
        waitingBits |= code &<< waitingCount
        waitingCount += width
        while waitingCount >= 8 {
            bytes.append(UInt8(truncatingIfNeeded: waitingBits))
            waitingBits >>= 8
            waitingCount -= 8
        }
    }
}
