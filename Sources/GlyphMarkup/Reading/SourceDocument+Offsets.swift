// libxml2 reports no places within a tag or a text, so these read the source again.
extension SourceDocument {
    /// Where the value of an attribute starts in the source.
    package func valueOffset(of name: String, in element: SourceElement) -> Int? {
        var index = element.tag.lowerBound
        // The end of the last word that is outside quotes.
        var nameEnd = index
        while index < element.tag.upperBound {
            let byte = source[index]
            if byte.isQuote {
                if hasWord(name, endingAt: nameEnd) { return index + 1 }
                index = source[(index + 1)...].firstIndex(of: byte) ?? source.count
            } else if !byte.isXMLSpace, byte != UInt8(ascii: "=") {
                nameEnd = index + 1
            }
            index += 1
        }
        return nil
    }

    /// Where the name of an attribute starts in the source.
    package func nameOffset(of name: String, in element: SourceElement) -> Int? {
        guard let value = valueOffset(of: name, in: element) else { return nil }
        let lastOfName = source[..<(value - 1)].lastIndex { !$0.isXMLSpace && $0 != UInt8(ascii: "=") }
        return lastOfName.map { $0 + 1 - name.utf8.count }
    }

    /// For parsed text of `length` bytes that starts at `start`, the source offset of each byte and of its end.
    ///
    /// What follows a reference to a declared entity is all placed at that reference.
    package func sourceOffsets(ofTextAt start: Int, length: Int) -> [Int32] {
        var offsets: [Int32] = []
        offsets.reserveCapacity(length + 1)
        var index = start
        var isInCDATA = false
        func isAt(_ text: StaticString) -> Bool { text.withUTF8Buffer { source[index...].starts(with: $0) } }
        while offsets.count < length, index < source.count {
            switch source[index] {
            case UInt8(ascii: "<") where !isInCDATA && isAt("<![CDATA["):
                index += "<![CDATA[".utf8.count
                isInCDATA = true
            case UInt8(ascii: "]") where isInCDATA && isAt("]]>"):
                index += "]]>".utf8.count
                isInCDATA = false
            case UInt8(ascii: "<") where !isInCDATA && isAt("<!--"):
                while index < source.count, !isAt("-->") { index += 1 }
                index += "-->".utf8.count
            case UInt8(ascii: "\r") where isAt("\r\n"):
                // The parser reads the pair as one line feed.
                index += 1
            case UInt8(ascii: "&") where !isInCDATA:
                let end = source[index...].firstIndex(of: UInt8(ascii: ";")) ?? source.count - 1
                let name = String(decoding: source[index..<end].dropFirst(), as: UTF8.self)
                let count = Self.byteCount(ofReference: name) ?? length - offsets.count
                offsets += repeatElement(Int32(index), count: count)
                index = end + 1
            default:
                offsets.append(Int32(index))
                index += 1
            }
        }
        let end = Int32(min(index, source.count))
        return offsets + repeatElement(end, count: max(length + 1 - offsets.count, 0))
    }

    /// Whether `word` stands just before `end`, with white space before it.
    private func hasWord(_ word: String, endingAt end: Int) -> Bool {
        let start = end - word.utf8.count
        return start > 0 && source[start - 1].isXMLSpace && source[start..<end].elementsEqual(word.utf8)
    }

    /// The bytes that `&name;` stands for; `nil` for an entity that the document declares.
    private static func byteCount(ofReference name: String) -> Int? {
        guard name.hasPrefix("#") else {
            return ["amp", "lt", "gt", "quot", "apos"].contains(name) ? 1 : nil
        }
        let value = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return value.flatMap(Unicode.Scalar.init)?.utf8.count
    }
}
