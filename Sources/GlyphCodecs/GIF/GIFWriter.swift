import CGlyphGIF
import GlyphPixels
import GlyphSupport

/// Writes a GIF into memory with giflib. The index after the last colour is transparent.
final class GIFWriter {
    private var file: UnsafeMutablePointer<GifFileType>?
    private var bytes: [UInt8] = []
    private let transparent: UInt8
    private let isOpaque: Bool
    private var isFirst = true
    private var queue = FrameQueue<Patch>()

    /// The bits in an index.
    static func codeSize(forColors count: Int) -> Int { max(Int.bitWidth - count.leadingZeroBitCount, 2) }

    init(size: Region, palette: Palette, plays: Int?, isOpaque: Bool) throws(Diagnostic) {
        self.isOpaque = isOpaque
        transparent = palette.transparent
        try open()
        try writeScreen(size: size, palette: palette)
        if plays != 1 { try writeLoop(plays: plays) }
    }

    deinit {
        // Closing writes a last byte, which must not reach an object that is going away.
        file?.pointee.UserData = nil
        if file != nil { EGifCloseFile(file, nil) }
    }

    /// With no patch, the frame before stays longer.
    func add(_ patch: Patch?, delay: Int) throws(Diagnostic) {
        guard let finished = queue.add(patch, delay: delay) else { return }
        try write(finished, thenClearing: patch?.cleared ?? .empty)
    }

    func finish() throws(Diagnostic) -> [UInt8] {
        if let last = queue.release() { try write(last, thenClearing: .empty) }
        try Self.require(EGifCloseFile(file.take(), nil))
        return bytes
    }

    private func open() throws(Diagnostic) {
        let append: OutputFunc = { file, data, count in
            guard let address = file?.pointee.UserData else { return 0 }
            let writer = Unmanaged<GIFWriter>.fromOpaque(address).takeUnretainedValue()
            writer.bytes += UnsafeBufferPointer(start: data, count: Int(count))
            return count
        }
        var error: Int32 = 0
        file = EGifOpen(Unmanaged.passUnretained(self).toOpaque(), append, &error)
        guard file != nil else { throw Self.failure }
    }

    private func writeScreen(size: Region, palette: Palette) throws(Diagnostic) {
        // A GIF's palette must have a power of two of colours.
        let count = 1 << Self.codeSize(forColors: palette.colors.count)
        // A program that ignores transparency shows the first colour of this padding.
        let padding = repeatElement(palette.colors[palette.commonest], count: count - palette.colors.count)
        let padded = palette.colors + padding
        let colors = padded.map { color in
            GifColorType(Red: UInt8(color.red), Green: UInt8(color.green), Blue: UInt8(color.blue))
        }
        guard let map = GifMakeMapObject(Int32(count), colors) else { throw Self.failure }
        defer { GifFreeMapObject(map) }
        let isGIF89 = true
        EGifSetGifVersion(file, isGIF89)
        let bitsPerChannel: Int32 = 8
        // Some programs fill what is cleared with the background.
        let backgroundIndex = isOpaque ? Int32(palette.commonest) : Int32(transparent)
        try Self.require(
            EGifPutScreenDesc(
                file, Int32(size.columns.count), Int32(size.rows.count), bitsPerChannel, backgroundIndex, map)
        )
    }

    private func writeLoop(plays: Int?) throws(Diagnostic) {
        // The count is of the plays after the first, and 0 means for ever.
        let repeats = plays.map { $0 - 1 } ?? 0
        let loopBlockID: UInt8 = 1
        let data = [loopBlockID, UInt8(repeats & 0xFF), UInt8(repeats >> 8)]
        let name = GIFCode.loopApplication
        try Self.require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE))
        try Self.require(EGifPutExtensionBlock(file, Int32(name.utf8.count), name))
        try Self.require(EGifPutExtensionBlock(file, Int32(data.count), data))
        try Self.require(EGifPutExtensionTrailer(file))
    }

    private func write(_ timed: FrameQueue<Patch>.TimedFrame, thenClearing cleared: Region) throws(Diagnostic)
    {
        // Any further delays go to frames of one transparent pixel.
        let corner = Region(
            columns: timed.frame.region.columns.prefix(1), rows: timed.frame.region.rows.prefix(1))
        let nothing = Patch(region: corner, indices: [transparent])
        for (index, delay) in timed.delays.enumerated() {
            let patch = index == 0 ? timed.frame : nothing
            if index == timed.delays.count - 1, !cleared.isEmpty {
                try write(
                    patch.widened(to: cleared, with: transparent), delay: delay, disposal: DISPOSE_BACKGROUND)
            } else {
                try write(patch, delay: delay, disposal: DISPOSE_DO_NOT)
            }
        }
    }

    private func write(_ patch: Patch, delay: Int, disposal: Int32) throws(Diagnostic) {
        var control = GraphicsControlBlock(
            DisposalMode: disposal, UserInputFlag: false, DelayTime: Int32(delay),
            TransparentColor: isFirst && isOpaque ? NO_TRANSPARENT_COLOR : Int32(transparent))
        var block = [UInt8](repeating: 0, count: 4)
        EGifGCBToExtension(&control, &block)
        try Self.require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, Int32(block.count), block))
        let columns = patch.region.columns
        let rows = patch.region.rows
        let isInterlaced = false
        try Self.require(
            EGifPutImageDesc(
                file, Int32(columns.lowerBound), Int32(rows.lowerBound), Int32(columns.count),
                Int32(rows.count), isInterlaced, nil))
        if let codes = patch.codes {
            try write(packed: LZWPacker.pack(codes, codeSize: Self.codeSize(forColors: Int(transparent))))
        } else {
            var indices = patch.indices
            try Self.require(EGifPutLine(file, &indices, Int32(patch.indices.count)))
        }
        isFirst = false
    }

    /// Each block starts with its length, in one byte.
    private func write(packed: [UInt8]) throws(Diagnostic) {
        let blockSize = Int(UInt8.max)
        for start in stride(from: 0, to: packed.count, by: blockSize) {
            let block = packed[start...].prefix(blockSize)
            try Self.require(EGifPutCodeNext(file, [UInt8(block.count)] + block))
        }
        try Self.require(EGifPutCodeNext(file, nil))
    }

    private static let failure = Diagnostic("giflib ran out of memory")

    private static func require(_ status: Int32) throws(Diagnostic) {
        guard status == GIF_OK else { throw failure }
    }
}

/// The bytes that mark the blocks of a GIF file.
enum GIFCode {
    static let extensionIntroducer: UInt8 = 0x21
    static let commentLabel: UInt8 = 0xFE
    static let blockTerminator: UInt8 = 0
    static let trailer: UInt8 = 0x3B

    /// The name of the application extension that makes a GIF loop.
    static let loopApplication = "NETSCAPE2.0"
}
