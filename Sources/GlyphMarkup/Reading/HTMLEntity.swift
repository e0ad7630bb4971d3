import CGlyphXML
import GlyphSupport

/// The named characters of HTML, such as `&nbsp;`.
package enum HTMLEntity {
    /// What `&name;` stands for in a browser of today, which knows some 2,000 names.
    package static func text(named name: String) -> String? {
        guard !name.isEmpty, name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) }) else {
            return nil
        }
        // In an attribute, a name that only starts with a known one is left as it is.
        let reference = "&\(name);"
        let text = SourceDocument(page: Array("<a b='\(reference)'>".utf8)).elements.last?["b"]
        return text == reference ? nil : text
    }

    /// What a browser shows for an ampersand in a text, with the letters, digits and semicolon after it.
    package static func text(ofReference spelling: [UInt8]) -> String {
        knownReferences.value(for: spelling) {
            // White space by itself would be dropped, so a letter goes first.
            let text = SourceDocument(page: Array("<p>x".utf8) + spelling).elements.last?.text ?? []
            return String(decoding: text.dropFirst(), as: UTF8.self)
        }
    }

    private static let knownReferences = Memo<[UInt8], String>(byteLimit: 1 << 20) { _ in 0 }

    /// The code point that `&name;` stands for in HTML 4.
    package static func code(named name: String) -> UInt32? {
        let code = glyph_html_entity(name)
        return code == 0 ? nil : code
    }
}
