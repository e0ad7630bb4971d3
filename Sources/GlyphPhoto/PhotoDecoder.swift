import CGlyphCodecs
import CGlyphColorProfiles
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

/// A colour space that is given by the code points of ITU-T H.273, as in the `cICP` chunk of a PNG.
struct CodedColorSpace: Sendable {
    /// The x and y of red, green, blue and white, by their code.
    private static let primariesByCode: [UInt8: [Double]] = [
        1: [0.640, 0.330, 0.300, 0.600, 0.150, 0.060, 0.3127, 0.3290],
        4: [0.670, 0.330, 0.210, 0.710, 0.140, 0.080, 0.310, 0.316],
        5: [0.640, 0.330, 0.290, 0.600, 0.150, 0.060, 0.3127, 0.3290],
        6: [0.630, 0.340, 0.310, 0.595, 0.155, 0.070, 0.3127, 0.3290],
        7: [0.630, 0.340, 0.310, 0.595, 0.155, 0.070, 0.3127, 0.3290],
        9: [0.708, 0.292, 0.170, 0.797, 0.131, 0.046, 0.3127, 0.3290],
        11: [0.680, 0.320, 0.265, 0.690, 0.150, 0.060, 0.314, 0.351],
        12: [0.680, 0.320, 0.265, 0.690, 0.150, 0.060, 0.3127, 0.3290],
    ]
    /// The parameters of ICC's curve of type 4, by the code of the transfer.
    private static let curvesByCode: [UInt8: [Double]] = [
        1: power(2.4), 4: power(2.2), 5: power(2.8), 6: power(2.4), 8: power(1),
        13: [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045], 14: power(2.4), 15: power(2.4),
    ]
    private static let highDynamicRangeCodes: [UInt8] = [16, 18]

    private let primaries: [Double]
    private let curve: [Double]

    private static func power(_ exponent: Double) -> [Double] { [exponent, 1, 0, 0, 0] }

    /// `nil` for codes that browsers pass over.
    ///
    /// - Parameter codes: For the primaries, the transfer, the matrix and the range.
    init?(_ codes: [UInt8]) throws(Diagnostic) {
        let isFullRangeRGB = codes[2] == 0 && codes[3] == 1
        guard isFullRangeRGB, let primaries = Self.primariesByCode[codes[0]] else { return nil }
        guard !Self.highDynamicRangeCodes.contains(codes[1]) else {
            throw Diagnostic("it is in HDR, which looks different on every screen", hint: "export it as sRGB")
        }
        guard let curve = Self.curvesByCode[codes[1]] else { return nil }
        self.primaries = primaries
        self.curve = curve
    }

    /// The caller closes it.
    func makeProfile() -> cmsHPROFILE? {
        let points = stride(from: 0, to: 8, by: 2).map {
            cmsCIExyY(x: primaries[$0], y: primaries[$0 + 1], Y: 1)
        }
        guard let transfer = cmsBuildParametricToneCurve(nil, 4, curve) else { return nil }
        defer { cmsFreeToneCurve(transfer) }
        let corners = cmsCIExyYTRIPLE(Red: points[0], Green: points[1], Blue: points[2])
        return cmsCreateRGBProfile([points[3]], [corners], [transfer, transfer, transfer])
    }
}
