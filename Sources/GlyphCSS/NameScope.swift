import GlyphMarkup
import GlyphSupport

/// What every id, class, keyframes name and font family of one document starts with, so that headings on one page
/// cannot restyle each other or the page.
///
/// It is a hash of the finished document. Until that is known, names are made in the ``pending`` scope.
/// As the root's class it is also the document's mark, so neither its form nor its hash may change.
package struct NameScope: Equatable, Sendable {
    /// The scope by itself names the root's class and the font.
    package let name: String

    /// Its name is a control character, which no text that is accepted contains.
    package static let pending = NameScope(name: "\u{1}")

    /// A "g", a digit, and five lower-case letters or digits. The digit keeps it from being a word that a page uses.
    package static let nameLength = 7

    private init(name: String) { self.name = name }

    /// The scope for a finished document whose names are pending.
    package init(hashing root: Element) {
        var fingerprint = Fingerprint()
        root.visitStrings { fingerprint.combine($0) }
        let hash = Array(fingerprint.text(length: Self.nameLength - 1).utf8)
        let digit = UInt8(ascii: "0") + hash[0] % 10
        name = String(decoding: [UInt8(ascii: "g"), digit] + hash.dropFirst(), as: UTF8.self)
    }

    /// `nil` unless the name has the form of a scope's.
    package init?(parsing name: some StringProtocol) {
        let isPlain = name.allSatisfy { $0.isASCII && ($0.isNumber || $0.isLowercase) }
        guard isPlain, name.count == Self.nameLength, name.first == "g",
            name.dropFirst().first?.isNumber == true
        else { return nil }
        self.name = String(name)
    }

    /// Moves the document's pending names into this scope.
    package func apply(to root: inout Element) {
        let placeholder = Array(Self.pending.name.utf8)[0]
        let prefix = Array(name.utf8)
        root.updateStrings { string in
            let scoped: [UInt8]? = string.withUTF8 { bytes in
                guard bytes.contains(placeholder) else { return nil }
                return Array(
                    bytes.split(separator: placeholder, omittingEmptySubsequences: false).joined(
                        separator: prefix))
            }
            if let scoped { string = String(decoding: scoped, as: UTF8.self) }
        }
    }

    /// Makes the document's names in this scope pending again.
    package func remove(from root: inout Element) {
        root.updateStrings { string in string = string.replacing(name, with: Self.pending.name) }
    }
}

extension Element {
    /// Calls `body` with every attribute value and text in the tree, in the order in which they are written.
    package func visitStrings(_ body: (String) -> Void) {
        for attribute in attributes { body(attribute.value) }
        if let text { body(text) }
        for child in children { child.visitStrings(body) }
    }
}
