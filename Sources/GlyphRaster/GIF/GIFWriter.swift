import CGlyphGIF
import GlyphSupport

/// Writes a GIF into memory with giflib. The index after the last colour is transparent.
///
/// It may be handed from thread to thread, but only one may use it at a time.
final class GIFWriter: @unchecked Sendable {
    private var file: UnsafeMutablePointer<GifFileType>?
    private var bytes: [UInt8] = []
    private let transparent: UInt8
    private var isFirst = true
    private var queue = FrameQueue<Patch>()

    /// The bits in an index.
    static func codeSize(forColors count: Int) -> Int { max(Int.bitWidth - count.leadingZeroBitCount, 2) }

    init(size: Region, palette: [Pixel], plays: Int?) throws(Diagnostic) {
        transparent = UInt8(palette.count)
        var error: Int32 = 0
        file = EGifOpen(
            Unmanaged.passUnretained(self).toOpaque(),
            { file, data, count in
                guard let writer = file?.pointee.UserData else { return 0 }
                Unmanaged<GIFWriter>.fromOpaque(writer).takeUnretainedValue().bytes += UnsafeBufferPointer(
                    start: data, count: Int(count))
                return count
            }, &error)
        let count = 1 << Self.codeSize(forColors: palette.count)
        let colors = (palette + repeatElement(palette[0], count: count - palette.count)).map {
            GifColorType(Red: UInt8($0.red), Green: UInt8($0.green), Blue: UInt8($0.blue))
        }
        guard file != nil, let map = GifMakeMapObject(Int32(count), colors) else { throw Self.failure }
        defer { GifFreeMapObject(map) }
        EGifSetGifVersion(file, true)
        try Self.require(
            EGifPutScreenDesc(file, Int32(size.columns.count), Int32(size.rows.count), 8, 0, map))
        guard plays != 1 else { return }
        // The count is of the plays after the first, and 0 means for ever.
        let repeats = plays.map { $0 - 1 } ?? 0
        try Self.require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE))
        try Self.require(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"))
        try Self.require(
            EGifPutExtensionBlock(file, 3, [1, UInt8(repeats & 255), UInt8(repeats >> 8)] as [UInt8]))
        try Self.require(EGifPutExtensionTrailer(file))
    }

    deinit {
        // Closing writes a last byte, which must not reach an object that is going away.
        file?.pointee.UserData = nil
        if file != nil { EGifCloseFile(file, nil) }
    }

    /// With no patch, the frame before stays longer.
    func add(_ patch: Patch?, delay: Int) throws(Diagnostic) {
        try write(queue.add(patch, delay: delay))
    }

    func finish() throws(Diagnostic) -> [UInt8] {
        try write(queue.release())
        try Self.require(EGifCloseFile(file.take(), nil))
        return bytes
    }

    private func write(_ showing: FrameQueue<Patch>.Showing?) throws(Diagnostic) {
        guard let (patch, delays) = showing else { return }
        let nothing = Patch(region: Region(columns: 0..<1, rows: 0..<1), indices: [transparent])
        for (index, delay) in delays.enumerated() { try write(index == 0 ? patch : nothing, delay: delay) }
    }

    private func write(_ patch: Patch, delay: Int) throws(Diagnostic) {
        var control = GraphicsControlBlock(
            DisposalMode: DISPOSE_DO_NOT, UserInputFlag: false, DelayTime: Int32(delay),
            TransparentColor: isFirst ? NO_TRANSPARENT_COLOR : Int32(transparent))
        var block = [UInt8](repeating: 0, count: 4)
        EGifGCBToExtension(&control, &block)
        try Self.require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, block))
        let (columns, rows) = (patch.region.columns, patch.region.rows)
        try Self.require(
            EGifPutImageDesc(
                file, Int32(columns.lowerBound), Int32(rows.lowerBound), Int32(columns.count),
                Int32(rows.count), false, nil))
        var indices = patch.indices
        try Self.require(EGifPutLine(file, &indices, Int32(patch.indices.count)))
        isFirst = false
    }

    private static let failure = Diagnostic("giflib ran out of memory")

    private static func require(_ status: Int32) throws(Diagnostic) {
        guard status == GIF_OK else { throw failure }
    }
}
