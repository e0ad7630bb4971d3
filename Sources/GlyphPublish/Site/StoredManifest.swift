import GlyphPlatform
import GlyphSupport

/// A manifest as it is read back, however a formatter has laid it out.
struct StoredManifest: Decodable {
    /// What a page is told of one heading.
    struct Entry: Decodable {
        let alt, hash: String
        let width, height: Int
        let files: [String: String]
        let image, markup, inline: String?
        /// By role.
        let pixels: [String: Size]?
        let page, source: String?
    }

    /// That of a raster, in pixels.
    struct Size: Decodable {
        let width, height: Int
    }

    /// A value that may be in another form than it should, as after an edit.
    private struct Lenient<Value: Decodable & Sendable>: Decodable, Sendable {
        let value: Value?

        init(from decoder: any Decoder) { value = try? Value(from: decoder) }
    }

    private enum CodingKeys: String, CodingKey {
        case version, kind, site, digest, checksums
        case givenHeadings = "headings"
    }

    let version: Int
    /// Release 1.0 did not say.
    let kind: Manifest.Kind?
    /// The site file that wrote it, as seen from its folder. Release 1.0 named none.
    let site: String?
    /// What ``digest(of:)`` gave for the headings when they were written. Release 1.0 gave none.
    let digest: String?
    /// By file name.
    let checksums: [String: String]

    private let givenHeadings: Lenient<[String: Entry]>?

    /// `nil` if they are not in a manifest's form.
    var headings: [String: Entry]? { givenHeadings?.value }

    /// `nil` if the bytes are not a manifest.
    init?(_ bytes: [UInt8]) {
        guard let manifest = try? JSONDecoder().decode(Self.self, from: Data(bytes)),
            manifest.version == Manifest.version
        else { return nil }
        self = manifest
    }

    /// A hash of all that pages are told, which does not depend on layout or on the order of keys.
    static func digest(of headings: [String: Entry]) -> String {
        var fingerprint = Fingerprint()
        for (name, entry) in headings.sorted(by: { $0.key < $1.key }) {
            let files = entry.files.sorted { $0.key < $1.key }.flatMap { [$0.key, $0.value] }
            // What a heading lacks adds nothing, so a manifest from before there were such keys keeps its digest.
            let sizes = (entry.pixels ?? [:]).sorted { $0.key < $1.key }.map {
                "\($0) \($1.width) \($1.height)"
            }
            let extras =
                [entry.image, entry.markup, entry.inline].map { $0 ?? "" } + sizes
                + [entry.page].compactMap { $0 }
            for text in [name, entry.alt, entry.hash, String(entry.width), String(entry.height)] + files
                + extras
            {
                fingerprint.combine(text)
            }
        }
        return fingerprint.text(length: 10)
    }
}
