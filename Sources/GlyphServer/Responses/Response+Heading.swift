import GlyphExport
import GlyphHTTP
import GlyphSupport

extension Response {
    /// Proxies refuse a response whose headers pass 4 kB, and one scalar may take 12 bytes.
    private static let longestList = 200

    /// A heading's file.
    init(_ bytes: [UInt8], as format: Format, warnings: [Diagnostic] = []) {
        self.init(bytes, type: format.contentType, caching: .forADay)
        // The place would name a file on the server.
        if !warnings.isEmpty { addHeader("Glyphcast-Warning", listing: warnings.map(\.message)) }
    }

    mutating func addHeader(_ name: String, listing messages: [String]) {
        addHeader(name, String(messages.joined(separator: " | ").unicodeScalars.prefix(Self.longestList)))
    }
}

extension Format {
    var contentType: String {
        switch medium {
        case .fragment: "text/html; charset=utf-8"
        case .vectorImage: "image/svg+xml"
        case .rasterImage: "image/" + rawValue
        case .video: self == .mov ? "video/quicktime" : "video/" + rawValue
        }
    }
}
