import GlyphPixels
import GlyphSupport

/// A compressed picture.
struct PNG {
    private enum ColorType: UInt8 {
        case rgb = 2
        case indexed = 3
        case rgba = 6
    }

    /// The signature, and the chunks that come before the data.
    let head: [UInt8]
    /// The content of an `IDAT` chunk.
    let data: [UInt8]

    private static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    var file: [UInt8] { head + PNGChunk(type: "IDAT", data: data).bytes + PNGChunk.end.bytes }

    /// - Parameter mayDropAlpha: Whether an opaque picture is stored with none. The frames of an APNG must all be alike.
    init(_ picture: StoredPicture, mayDropAlpha: Bool = true) throws(Diagnostic) {
        let rows: PNGRows
        var colorChunks: [UInt8] = []
        let type: ColorType
        switch picture {
        case .full(let surface):
            type = mayDropAlpha && surface.isOpaque ? .rgb : .rgba
            rows = PNGRows(surface, bytesInPixel: type == .rgb ? 3 : 4)
        case .indexed(let indices, let region, let colors):
            type = .indexed
            rows = PNGRows(indices, width: region.columns.count)
            colorChunks = Self.chunks(for: colors)
        }
        let size = [picture.region.columns.count, picture.region.rows.count].flatMap {
            $0.bigEndianBytes(count: 4)
        }
        let bitsInChannel: UInt8 = 8
        // The usual compression and filters, and no interlacing.
        let header = PNGChunk(type: "IHDR", data: size + [bitsInChannel, type.rawValue, 0, 0, 0])
        let perceptualIntent: UInt8 = 0
        head =
            Self.signature + header.bytes + PNGChunk(type: "sRGB", data: [perceptualIntent]).bytes
            + colorChunks
        data = try rows.compressed()
    }

    private static func chunks(for colors: [Pixel]) -> [UInt8] {
        let channels = colors.flatMap { Int($0.straightBits).bigEndianBytes(count: 3).reversed() }
        let alphas = colors.map { UInt8($0.alpha) }
        let transparency = alphas.allSatisfy { $0 == 255 } ? [] : PNGChunk(type: "tRNS", data: alphas).bytes
        return PNGChunk(type: "PLTE", data: channels).bytes + transparency
    }
}
