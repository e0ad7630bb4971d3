/// Where the parts of a tag stand in the source. Neither parser tells all of that. It reads the spellings of HTML too.
package struct StartTag {
    package struct Attribute {
        /// With any prefix.
        package let name: Range<Int>
        /// Without its quotes.
        package let value: Range<Int>
    }

    /// With any prefix.
    package let name: Range<Int>
    package private(set) var attributes: [Attribute] = []
    /// Just past the closing bracket.
    package private(set) var end: Int

    package init(in source: [UInt8], at start: Int) {
        var index = min(start + 1, source.count)
        @discardableResult
        func skip(while test: (UInt8) -> Bool) -> Range<Int> {
            let first = index
            while index < source.count, test(source[index]) { index += 1 }
            return first..<index
        }
        func skipOne(where test: (UInt8) -> Bool) -> UInt8? {
            guard index < source.count, test(source[index]) else { return nil }
            index += 1
            return source[index - 1]
        }
        func readValue() -> Range<Int> {
            skip(while: \.isXMLSpace)
            guard let quote = skipOne(where: \.isQuote) else {
                return skip { !$0.isXMLSpace && $0 != UInt8(ascii: ">") }
            }
            defer { _ = skipOne(where: \.isQuote) }
            return skip { $0 != quote }
        }

        name = skip { !$0.endsTagName }
        while true {
            skip { $0.isXMLSpace || $0 == UInt8(ascii: "/") }
            guard index < source.count, skipOne(where: { $0 == UInt8(ascii: ">") }) == nil else { break }
            let name = skip { !$0.endsTagName && $0 != UInt8(ascii: "=") }
            skip(while: \.isXMLSpace)
            let hasValue = skipOne { $0 == UInt8(ascii: "=") } != nil
            attributes.append(Attribute(name: name, value: hasValue ? readValue() : index..<index))
        }
        end = index
    }
}
