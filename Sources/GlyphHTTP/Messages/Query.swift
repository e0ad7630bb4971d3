import CGlyphEvent
import GlyphPlatform
import GlyphSupport

/// The parameters of a URL, in order.
///
/// libevent's own parser refuses a name with no value, and cuts a value short at a zero byte.
package struct Query: Sendable {
    package struct Item: Hashable, Sendable {
        package let name: String
        /// `nil` if the name has no `=` after it.
        package let value: String?
        /// Whether its bytes were not UTF-8, and have been repaired.
        fileprivate var isGarbled = false

        package init(name: String, value: String?) {
            self.name = name
            self.value = value
        }
    }

    package var items: [Item] = []

    init(_ bytes: ArraySlice<UInt8>) {
        for pair in bytes.split(separator: UInt8(ascii: "&")) {
            let parts = pair.split(
                separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false
            ).map(Self.percentDecoded)
            let texts = parts.map { String(decoding: $0, as: UTF8.self) }
            var item = Item(name: texts[0], value: texts.dropFirst().first)
            item.isGarbled = !zip(texts, parts).allSatisfy { text, bytes in text.utf8.elementsEqual(bytes) }
            items.append(item)
        }
    }

    /// The last value of a parameter. That of a bare name is empty.
    package subscript(name: String) -> String? { items.last { $0.name == name }.map { $0.value ?? "" } }

    /// Refuses a query that is not UTF-8, as repaired text would draw the wrong thing.
    package func checkEncoding() throws(Diagnostic) {
        guard let garbledName = items.first(where: \.isGarbled)?.name else { return }
        throw Diagnostic("\(garbledName.quoted) is not valid UTF-8", hint: "percent-encode the text as UTF-8")
    }

    /// The query with only the parameters whose names pass a test.
    package func keeping(_ isKept: (String) -> Bool) -> Query {
        var query = self
        query.items = items.filter { isKept($0.name) }
        return query
    }

    private static func percentDecoded(_ bytes: ArraySlice<UInt8>) -> [UInt8] {
        var count = 0
        let plusIsSpace: Int32 = 1
        guard let decoded = evhttp_uridecode(bytes.map(CChar.init(bitPattern:)) + [0], plusIsSpace, &count)
        else { return Array(bytes) }
        defer { free(decoded) }
        return Array(UnsafeRawBufferPointer(start: decoded, count: count))
    }
}
