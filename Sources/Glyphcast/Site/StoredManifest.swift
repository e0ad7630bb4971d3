import GlyphPlatform

/// A manifest as it is read back, however a formatter has laid it out.
struct StoredManifest: Decodable {
    let version: Int
    /// The site file that wrote it, as seen from its folder. Release 1.0 named none.
    let site: String?
    /// By file name.
    let checksums: [String: String]

    /// `nil` if the bytes are not a manifest.
    init?(_ bytes: [UInt8]) {
        guard let manifest = try? JSONDecoder().decode(Self.self, from: Data(bytes)),
            manifest.version == Manifest.version
        else { return nil }
        self = manifest
    }

    /// Whether two manifests tell a page the same.
    static func describeSameHeadings(_ first: [UInt8], _ second: [UInt8]) -> Bool {
        guard let content = try? JSONDecoder().decode(Content.self, from: Data(first)) else { return false }
        return content == (try? JSONDecoder().decode(Content.self, from: Data(second)))
    }

    private struct Content: Decodable, Equatable {
        let headings: [String: Entry]
        let checksums: [String: String]
    }

    private struct Entry: Decodable, Equatable {
        let alt, hash: String
        let width, height: Int
        let files: [String: String]
        let image, markup, inline: String?
    }
}
