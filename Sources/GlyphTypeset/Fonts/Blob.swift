import CGlyphHarfBuzz

/// Read-only bytes that HarfBuzz owns.
final class Blob: @unchecked Sendable {
    let pointer: OpaquePointer?

    /// Takes over one reference.
    init(owning pointer: OpaquePointer?) { self.pointer = pointer }

    convenience init(copying bytes: [UInt8]) {
        let pointer = bytes.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            return hb_blob_create(start, UInt32(buffer.count), HB_MEMORY_MODE_DUPLICATE, nil, nil)
        }
        self.init(owning: pointer)
    }

    /// Wraps memory that lasts as long as the program.
    convenience init(permanent bytes: UnsafePointer<UInt8>, count: Int) {
        let start = UnsafeRawPointer(bytes).assumingMemoryBound(to: CChar.self)
        self.init(owning: hb_blob_create(start, UInt32(count), HB_MEMORY_MODE_READONLY, nil, nil))
    }

    /// Maps a file, so that only the parts in use are read.
    convenience init?(mapping path: String) {
        guard let pointer = hb_blob_create_from_file_or_fail(path) else { return nil }
        self.init(owning: pointer)
    }

    deinit { hb_blob_destroy(pointer) }

    var count: Int { Int(hb_blob_get_length(pointer)) }

    func withBytes<Result>(_ body: (UnsafeRawBufferPointer) -> Result) -> Result {
        withExtendedLifetime(self) {
            body(UnsafeRawBufferPointer(start: hb_blob_get_data(pointer, nil), count: count))
        }
    }

    /// The big-endian number of `size` bytes at `offset`; `nil` past the end.
    func number(at offset: Int, size: Int) -> Int? {
        guard offset + size <= count else { return nil }
        return withBytes { bytes in
            bytes[offset..<offset + size].reduce(0) { number, byte in (number << 8) | Int(byte) }
        }
    }

    func tag(at offset: Int) -> Tag? { number(at: offset, size: 4).map { Tag(UInt32($0)) } }
}
