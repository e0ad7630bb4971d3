import CGlyphZlib
import GlyphSupport

enum Gzip {
    /// The content of a gzip file, refused as soon as it grows past `limit` bytes.
    static func unpack(_ bytes: [UInt8], limit: Int) throws(Diagnostic) -> [UInt8] {
        // zlib keeps the address of its stream, so the stream must not move.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer {
            inflateEnd(stream)
            stream.deallocate()
        }
        var (output, status) = ([UInt8](), glyph_inflate_init_gzip(stream))
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        bytes.withUnsafeBufferPointer { input in
            (stream.pointee.next_in, stream.pointee.avail_in) = (
                UnsafeMutablePointer(mutating: input.baseAddress), UInt32(clamping: input.count)
            )
            while status == Z_OK, output.count <= limit {
                chunk.withUnsafeMutableBufferPointer { chunk in
                    (stream.pointee.next_out, stream.pointee.avail_out) = (
                        chunk.baseAddress, UInt32(chunk.count)
                    )
                    status = inflate(stream, Z_NO_FLUSH)
                }
                output += chunk.dropLast(Int(stream.pointee.avail_out))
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
