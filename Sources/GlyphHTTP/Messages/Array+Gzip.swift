import CGlyphZlib

extension [UInt8] {
    /// The bytes as a gzip file; `nil` if zlib has no memory.
    package var gzipped: [UInt8]? {
        // zlib keeps the address of its stream, so the stream must not move.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer {
            deflateEnd(stream)
            stream.deallocate()
        }
        guard glyph_deflate_init_gzip(stream) == Z_OK else { return nil }

        var output = [UInt8](repeating: 0, count: Int(deflateBound(stream, UInt(count))))
        let status = withUnsafeBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
                stream.pointee.avail_in = UInt32(input.count)
                stream.pointee.next_out = output.baseAddress
                stream.pointee.avail_out = UInt32(output.count)
                return deflate(stream, Z_FINISH)
            }
        }
        return status == Z_STREAM_END ? Array(output.prefix(Int(stream.pointee.total_out))) : nil
    }
}
