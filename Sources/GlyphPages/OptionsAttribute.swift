import GlyphSupport

/// Reads the value of `data-glyphcast`, which is written like that of `style`: `effect: reveal; split: line`.
package enum OptionsAttribute {
    package struct Item: Equatable, Sendable {
        package let name: String
        /// `nil` for a word that stands alone, such as the name of an effect.
        package let value: String?

        package init(_ name: String, _ value: String?) {
            self.name = name
            self.value = value
        }
    }

    /// Far more than every option needs.
    private static let longest = 4096

    /// A value that has a semicolon goes in quotes.
    package static func items(in text: String) throws(Diagnostic) -> [Item] {
        guard text.utf8.count <= longest else {
            throw Diagnostic("\(Page.optionsAttribute) is longer than the limit of \(longest.grouped) bytes")
        }
        var items: [Item] = []
        var rest = text.unicodeScalars[...]
        while !rest.isEmpty {
            let name = String(rest.take { $0 != ":" && $0 != ";" }).trimmed
            let hasValue = rest.popFirst() == ":"
            let value = hasValue ? try value(of: name, from: &rest) : nil
            guard !name.isEmpty || hasValue else { continue }
            guard !name.isEmpty, !name.contains(where: { $0.isWhitespace || $0 == "=" }) else {
                throw Diagnostic(
                    "\(name.quoted) is not the name of an option or an effect",
                    hint: "write options as in 'effect: reveal; split: line'")
            }
            items.append(Item(name.lowercased(), value))
        }
        return items
    }

    /// Reads up to the next semicolon, and passes over that.
    private static func value(of name: String, from rest: inout Substring.UnicodeScalarView)
        throws(Diagnostic)
        -> String
    {
        defer { _ = rest.popFirst() }
        _ = rest.take(while: \.properties.isWhitespace)
        guard let quote = rest.first, quote == "'" || quote == "\"" else {
            return String(rest.take { $0 != ";" }).trimmed
        }
        rest.removeFirst()
        let value = String(rest.take { $0 != quote })
        guard rest.popFirst() != nil, String(rest.take { $0 != ";" }).trimmed.isEmpty else {
            throw Diagnostic("the value of \(name.quoted) starts with a quote, and does not end with it")
        }
        return value
    }
}

extension Substring.UnicodeScalarView {
    fileprivate mutating func take(while test: (Unicode.Scalar) -> Bool) -> Self {
        let taken = prefix(while: test)
        self = self[taken.endIndex...]
        return taken
    }
}
