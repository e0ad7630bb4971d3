import CGlyphWebP
import GlyphGraphics
import GlyphSupport

struct WebPDecoder: PhotoDecoder {
    let name = "WebP"
    let shrinkages = [1]

    func recognizes(_ file: [UInt8]) -> Bool {
        file.starts(with: "RIFF".utf8) && file.dropFirst(8).starts(with: "WEBP".utf8)
    }

    func header(of file: [UInt8]) throws(Diagnostic) -> PhotoHeader {
        var features = WebPBitstreamFeatures()
        guard WebPGetFeatures(file, file.count, &features) == VP8_STATUS_OK else {
            throw Diagnostic("its header is cut short or damaged")
        }
        guard features.has_animation == 0 else {
            throw Diagnostic("it is animated", hint: "save one frame of it")
        }
        var header = PhotoHeader(width: Int(features.width), height: Int(features.height))
        file.withUnsafeBufferPointer { bytes in
            var data = WebPData(bytes: bytes.baseAddress, size: bytes.count)
            guard let container = WebPMuxCreate(&data, 0) else { return }
            defer { WebPMuxDelete(container) }
            header.profile = Self.chunk("ICCP", of: container)
            header.exif = Self.chunk("EXIF", of: container)
        }
        return header
    }

    func decode(_ file: [UInt8], shrinkage: Int, into grid: inout PixelGrid) throws(Diagnostic) {
        let rowBytes = Int32(grid.width * MemoryLayout<UInt32>.size)
        let isDecoded = grid.pixels.withUnsafeMutableBytes { pixels in
            let target = pixels.baseAddress?.assumingMemoryBound(to: UInt8.self)
            return WebPDecodeRGBAInto(file, file.count, target, pixels.count, rowBytes) != nil
        }
        guard isDecoded else { throw Diagnostic("its pixels are cut short or damaged") }
    }

    /// Empty if there is no such chunk.
    private static func chunk(_ name: String, of container: OpaquePointer) -> [UInt8] {
        var data = WebPData()
        guard WebPMuxGetChunk(container, name, &data) == WEBP_MUX_OK else { return [] }
        return Array(UnsafeBufferPointer(start: data.bytes, count: data.size))
    }
}
