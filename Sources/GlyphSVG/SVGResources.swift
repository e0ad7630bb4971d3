import GlyphMarkup
import GlyphSupport

/// What a document defines once and refers to by name: definitions, keyframes and style rules.
///
/// Every name starts with ``scope``, a placeholder that ``applyScope(to:)`` replaces with a hash of the
/// finished document, so that headings on one page cannot restyle each other or the page.
final class SVGResources {
    /// The conditions under which style rules apply, in the order in which they are written.
    enum Media: String, CaseIterable {
        case always = ""
        case motion = "prefers-reduced-motion:no-preference"
        case reducedMotion = "prefers-reduced-motion:reduce"
        case dark = "prefers-color-scheme:dark"
    }

    /// A character that no accepted text contains. By itself it names the root's class and the font.
    static let scope = "\u{1}"

    private(set) var elements: [Element] = []
    private(set) var files: [(name: String, bytes: [UInt8])] = []
    private let sidecars: (stem: String, imageBase: String)?
    private var rules: [Media: String] = [:]
    private var names: [String: String] = [:]
    private var nameCount = 0

    init(sidecars: (stem: String, imageBase: String)?) { self.sidecars = sidecars }

    /// The address of a font or a picture: a `data:` URL, or a file beside the document.
    func address(of bytes: [UInt8], type: String) -> String {
        guard let sidecars else { return "data:\(type);base64,\(bytes.base64)" }
        let isFont = type.hasPrefix("font")
        let name = sidecars.stem + (isFont ? ".woff2" : ".\(files.count + 1).png")
        files.append((name, bytes))
        return (isFont ? "" : sidecars.imageBase) + name.urlPath
    }

    /// Gives `element` a declaration of its own, through a class where `style` attributes are forbidden.
    func style(_ element: inout Element, with declaration: String) {
        guard sidecars != nil else {
            element["style"] = declaration
            return
        }
        element.addClass(name(for: declaration) { addRule(".\($0){\(declaration)}") })
    }

    /// A new name. It has no hyphen, which SMIL would read as a minus sign.
    func makeName() -> String {
        nameCount += 1
        return Self.scope + String(nameCount - 1, radix: 36)
    }

    /// The name for `key`. The first time, `define` is called to write what it stands for.
    func name(for key: String, define: (String) -> Void) -> String {
        if let name = names[key] { return name }
        let name = makeName()
        names[key] = name
        define(name)
        return name
    }

    /// The id of the definition for `key`, which `make` builds the first time.
    func id(for key: String, make: () -> Element) -> String {
        name(for: key) { name in
            var element = make()
            element.attributes.insert(("id", name), at: 0)
            elements.append(element)
        }
    }

    func addRule(_ rule: String, under media: Media = .always) { rules[media, default: ""] += rule }

    var styleSheet: String {
        Media.allCases.compactMap { media in
            rules[media].map { media == .always ? $0 : "@media(\(media.rawValue)){\($0)}" }
        }
        .joined()
    }

    /// The hash of a finished document in which names still start with the placeholder. It changes nothing.
    static func scopeName(for root: inout Element) -> String {
        var fingerprint = Fingerprint()
        root.updateStrings { fingerprint.combine($0) }
        // The digit keeps the name from ever being a word that a page uses too.
        let hash = Array(fingerprint.text(length: 6).utf8)
        let digit = UInt8(ascii: "0") + hash[0] % 10
        return String(decoding: [UInt8(ascii: "g"), digit] + hash.dropFirst(), as: UTF8.self)
    }

    static func applyScope(to root: inout Element) {
        let prefix = Array(scopeName(for: &root).utf8)
        root.updateStrings { string in
            let scoped: [UInt8]? = string.withUTF8 { bytes in
                bytes.contains(1)
                    ? Array(
                        bytes.split(separator: 1, omittingEmptySubsequences: false).joined(separator: prefix))
                    : nil
            }
            if let scoped { string = String(decoding: scoped, as: UTF8.self) }
        }
    }
}
