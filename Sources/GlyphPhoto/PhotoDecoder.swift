import CGlyphCodecs
import GlyphGraphics
import GlyphSupport

/// What a file says of its picture, before any pixel is decoded.
struct PhotoHeader: Sendable {
    /// As the picture is stored, which may be on its side.
    let width, height: Int
    var isCMYK = false
    var isGrey = false
    /// It outranks a profile.
    var codedSpace: CodedColorSpace?
    /// An ICC profile; empty if there is none.
    var profile: [UInt8] = []
    /// From the TIFF header on; empty if there is none.
    var exif: [UInt8] = []
}

/// Reads one format of picture. The message of a diagnostic is the fault alone, without the name of the file.
protocol PhotoDecoder: Sendable {
    var name: String { get }
    /// By how much it can shrink a picture as it decodes, which saves time and memory. The most comes first.
    var shrinkages: [Int] { get }

    func recognizes(_ file: [UInt8]) -> Bool
    func header(of file: [UInt8]) throws(Diagnostic) -> PhotoHeader
    /// - Parameter grid: Has the picture's size divided by `shrinkage`, and rounded up.
    func decode(_ file: [UInt8], shrinkage: Int, into grid: inout PixelGrid) throws(Diagnostic)
}

struct JPEGDecoder: PhotoDecoder {
    let name = "JPEG"
    let shrinkages = [8, 4, 2, 1]

    func recognizes(_ file: [UInt8]) -> Bool { file.starts(with: [0xFF, 0xD8, 0xFF]) }

    func header(of file: [UInt8]) throws(Diagnostic) -> PhotoHeader {
        try PhotoHeader { header, fault in glyph_jpeg_header(file, file.count, &header, &fault) }
    }

    func decode(_ file: [UInt8], shrinkage: Int, into grid: inout PixelGrid) throws(Diagnostic) {
        try GlyphFault.check { glyph_jpeg_decode(file, file.count, UInt32(shrinkage), &grid.pixels, &$0) }
    }
}

struct PNGDecoder: PhotoDecoder {
    let name = "PNG"
    let shrinkages = [1]

    func recognizes(_ file: [UInt8]) -> Bool { file.starts(with: [0x89] + "PNG".utf8) }

    func header(of file: [UInt8]) throws(Diagnostic) -> PhotoHeader {
        try PhotoHeader { header, fault in glyph_png_header(file, file.count, &header, &fault) }
    }

    func decode(_ file: [UInt8], shrinkage: Int, into grid: inout PixelGrid) throws(Diagnostic) {
        try GlyphFault.check { glyph_png_decode(file, file.count, &grid.pixels, &$0) }
    }
}

extension PhotoHeader {
    fileprivate init(reading read: (inout GlyphHeader, inout GlyphFault) -> Bool) throws(Diagnostic) {
        var header = GlyphHeader()
        defer { glyph_header_free(&header) }
        try GlyphFault.check { read(&header, &$0) }
        self.init(
            width: Int(header.width), height: Int(header.height), isCMYK: header.is_cmyk,
            isGrey: header.is_grey,
            codedSpace: try CodedColorSpace(withUnsafeBytes(of: header.code_points, Array.init)),
            profile: Array(UnsafeBufferPointer(start: header.profile, count: header.profile_size)),
            exif: Array(UnsafeBufferPointer(start: header.exif, count: header.exif_size)))
    }
}

extension GlyphFault {
    /// Throws the fault of a call that returns false.
    static func check(_ call: (inout GlyphFault) -> Bool) throws(Diagnostic) {
        var fault = GlyphFault()
        if call(&fault) { return }
        let text = withUnsafeBytes(of: fault.text) { bytes in
            String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
        }
        throw Diagnostic(text)
    }
}
