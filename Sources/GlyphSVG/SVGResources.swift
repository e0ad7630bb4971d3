import GlyphMarkup
import GlyphSupport

/// What a document defines once and refers to by name: definitions, keyframes, style rules and files.
final class SVGResources {
    /// The conditions under which style rules apply, in the order in which they are written.
    enum Media: CaseIterable {
        case always, motion, reducedMotion, dark

        /// What goes in the brackets of `@media`.
        var query: String? {
            switch self {
            case .always: nil
            case .motion: "prefers-reduced-motion:no-preference"
            case .reducedMotion: "prefers-reduced-motion:reduce"
            case .dark: "prefers-color-scheme:dark"
            }
        }
    }

    /// What goes in `<defs>`.
    private(set) var definitions: [Element] = []
    /// The font and the pictures, if they are kept beside the document.
    private(set) var files: [SVGDocument.SidecarFile] = []
    private let sidecars: SVGOptions.Sidecars?
    private var rules: [Media: String] = [:]
    private var namesByKey: [String: String] = [:]
    private var nameCount = 0

    /// The name of the root's class and of the font.
    let rootName = NameScope.pending.name

    init(sidecars: SVGOptions.Sidecars?) { self.sidecars = sidecars }

    /// A `data:` URL, or the name of a file beside the style sheet.
    func address(ofFont woff2: [UInt8]) -> String {
        guard let sidecars else { return "data:font/woff2;base64," + woff2.base64 }
        return addFile(named: sidecars.stem + ".woff2", woff2)
    }

    /// A `data:` URL, or the address of a file beside the document.
    func address(ofPicture png: [UInt8]) -> String {
        guard let sidecars else { return "data:image/png;base64," + png.base64 }
        return sidecars.imageBase + addFile(named: "\(sidecars.stem).\(files.count + 1).png", png)
    }

    /// Gives `element` a declaration of its own, through a class where `style` attributes are forbidden.
    func style(_ element: inout Element, with declaration: String) {
        if sidecars == nil {
            element["style"] = declaration
        } else {
            element.addClass(className(declaring: declaration))
        }
    }

    /// The class whose one rule has this declaration.
    ///
    /// - Parameter elementName: Goes before the class in the selector, which makes the rule outrank a plain class's.
    func className(declaring declaration: String, on elementName: String = "", under media: Media = .always)
        -> String
    {
        name(for: declaration) { name in addRule("\(elementName).\(name){\(declaration)}", under: media) }
    }

    /// A new name. It has no hyphen, which SMIL would read as a minus sign.
    func makeName() -> String {
        defer { nameCount += 1 }
        return rootName + String(nameCount, radix: 36)
    }

    /// The name for `key`. The first time, `define` is called to write what it stands for.
    func name(for key: String, define: (_ name: String) -> Void) -> String {
        if let name = namesByKey[key] { return name }
        let name = makeName()
        namesByKey[key] = name
        define(name)
        return name
    }

    /// The id of the definition for `key`, which `make` builds the first time.
    func id(for key: String, make: () -> Element) -> String {
        name(for: key) { name in
            var element = make()
            element.attributes.insert(("id", name), at: 0)
            definitions.append(element)
        }
    }

    /// The id of a definition. Equal ones are written once.
    func id(of definition: Element) -> String {
        var key = definition.name
        definition.visitStrings { key += "\0" + $0 }
        return id(for: key) { definition }
    }

    /// Whether the font is a file beside the document.
    var hasFontFile: Bool { sidecars != nil }

    func addRule(_ rule: String, under media: Media = .always) { rules[media, default: ""] += rule }

    var styleSheet: String {
        var sheet = ""
        for media in Media.allCases {
            guard let rules = rules[media] else { continue }
            sheet += media.query.map { "@media(\($0)){\(rules)}" } ?? rules
        }
        return sheet
    }

    private func addFile(named name: String, _ bytes: [UInt8]) -> String {
        files.append(SVGDocument.SidecarFile(name: name, bytes: bytes))
        return name.urlPath
    }
}
