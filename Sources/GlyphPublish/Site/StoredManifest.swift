import GlyphPlatform
import GlyphSupport

/// A manifest as it is read back, however a formatter has laid it out.
struct StoredManifest {
    /// What a page is told of one heading.
    struct Entry: FixedKeys {
        enum CodingKeys: CodingKey {
            case alt, hash, width, height, files, image, markup, inline, pixels, page, source
        }

        let alt, hash: String
        let width, height: Int
        let files: [String: String]
        let image, markup, inline: String?
        /// By role.
        let pixels: [String: Size]?
        let page, source: String?
    }

    /// The size of a raster, in pixels.
    struct Size: Decodable {
        let width, height: Int
    }

    /// The names of a page's own heading, of its card for link previews, and of all that it has by collection.
    struct Page: FixedKeys {
        enum CodingKeys: CodingKey {
            case title, heading, card, all
        }

        let title, heading, card: String?
        let all: [String: String]
    }

    /// All that pages and later builds are told.
    struct Content {
        var headings: [String: Entry] = [:]
        var pages: [String: Page] = [:]
        /// By file name.
        var checksums: [String: String] = [:]
    }

    private struct Layout: FixedKeys {
        enum CodingKeys: CodingKey {
            case version, kind, site, digest, headings, pages, checksums
        }

        let version: Int
        let kind: Manifest.Kind?
        let site, digest: String?
        let headings: [String: Checked<Entry>]?
        let pages: [String: Checked<Page>]?
        let checksums: [String: String]
    }

    /// Release 1.0 did not say.
    let kind: Manifest.Kind?
    /// The site file that wrote it, as seen from its folder. Release 1.0 named none.
    let site: String?
    let content: Content
    /// Whether nobody has added to it or changed it.
    let isIntact: Bool

    /// `nil` if the bytes are not a manifest.
    init?(_ bytes: [UInt8]) {
        guard let file = try? JSONDecoder().decode(Checked<Layout>.self, from: Data(bytes)),
            let layout = file.value, layout.version == Manifest.version
        else { return nil }
        let headings = layout.headings ?? [:]
        let pages = layout.pages ?? [:]
        kind = layout.kind
        site = layout.site
        content = Content(
            headings: headings.compactMapValues(\.value), pages: pages.compactMapValues(\.value),
            checksums: layout.checksums)
        let hasOwnForm =
            file.isInForm && headings.values.allSatisfy(\.isInForm) && pages.values.allSatisfy(\.isInForm)
        // Release 1.0 wrote no digest, and that of release 1.1 covers only the headings.
        isIntact =
            hasOwnForm
            && (layout.digest == nil || layout.digest == content.digest
                || layout.digest == content.digestOfHeadings)
    }
}

extension StoredManifest.Content {
    /// A hash that does not depend on layout, on the order of keys, or on the sources of headings.
    var digest: String {
        var fingerprint = Fingerprint()
        fingerprint.combine(digestOfHeadings)
        for (path, page) in pages.sorted(by: { $0.key < $1.key }) {
            let names = [path, page.title, page.heading, page.card].map { $0 ?? "" }
            for text in names + Self.keysAndValues(of: page.all) { fingerprint.combine(text) }
        }
        for text in Self.keysAndValues(of: checksums) { fingerprint.combine(text) }
        return fingerprint.text(length: 10)
    }

    fileprivate var digestOfHeadings: String {
        var fingerprint = Fingerprint()
        for (name, entry) in headings.sorted(by: { $0.key < $1.key }) {
            var texts = [name, entry.alt, entry.hash, String(entry.width), String(entry.height)]
            texts += Self.keysAndValues(of: entry.files)
            texts += [entry.image, entry.markup, entry.inline].map { $0 ?? "" }
            texts += (entry.pixels ?? [:]).sorted { $0.key < $1.key }.map { "\($0) \($1.width) \($1.height)" }
            if let page = entry.page { texts.append(page) }
            for text in texts { fingerprint.combine(text) }
        }
        return fingerprint.text(length: 10)
    }

    private static func keysAndValues(of dictionary: [String: String]) -> [String] {
        dictionary.sorted { $0.key < $1.key }.flatMap { [$0.key, $0.value] }
    }
}

/// A JSON object whose keys are all known.
protocol FixedKeys: Decodable, SendableMetatype {
    associatedtype CodingKeys: CodingKey
}

/// An object that may have gained a key, or lost its form, in an edit.
private struct Checked<Value: FixedKeys>: Decodable {
    private struct AnyKey: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    let value: Value?
    let isInForm: Bool

    init(from decoder: any Decoder) {
        value = try? Value(from: decoder)
        let keys = (try? decoder.container(keyedBy: AnyKey.self).allKeys) ?? []
        isInForm = value != nil && keys.allSatisfy { Value.CodingKeys(stringValue: $0.stringValue) != nil }
    }
}
