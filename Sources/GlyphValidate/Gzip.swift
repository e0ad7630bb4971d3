import CGlyphZlib
import GlyphSupport

/// Unpacks SVGZ files.
enum Gzip {
    private static let magicNumber: [UInt8] = [0x1F, 0x8B]
    /// How many bytes are unpacked between checks of the limit.
    private static let chunkSize = 65_536

    static func isPacked(_ bytes: [UInt8]) -> Bool { bytes.starts(with: magicNumber) }

    /// The content of a gzip file, refused as soon as it grows past `limit` bytes.
    static func unpack(_ bytes: [UInt8], limit: Int) throws(Diagnostic) -> [UInt8] {
        // zlib keeps the address of its stream, so the stream must not move.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer {
            inflateEnd(stream)
            stream.deallocate()
        }
        var status = glyph_inflate_init_gzip(stream)
        var output: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: chunkSize)
        bytes.withUnsafeBufferPointer { input in
            stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
            stream.pointee.avail_in = UInt32(clamping: input.count)
            while status == Z_OK, output.count <= limit {
                chunk.withUnsafeMutableBufferPointer { buffer in
                    stream.pointee.next_out = buffer.baseAddress
                    stream.pointee.avail_out = UInt32(buffer.count)
                    status = inflate(stream, Z_NO_FLUSH)
                }
                let unfilledCount = Int(stream.pointee.avail_out)
                output += chunk.dropLast(unfilledCount)
            }
        }
        guard output.count <= limit else {
            throw Diagnostic("the file unpacks to more than the limit of \(limit >> 20) MB")
        }
        guard status == Z_STREAM_END else {
            throw Diagnostic("the gzip data is cut short or damaged", hint: "compress the file again")
        }
        return output
    }
}
