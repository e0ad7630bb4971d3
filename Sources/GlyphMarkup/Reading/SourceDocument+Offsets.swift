// The parsers report no places within a tag or a text, so these read the source again.
extension SourceDocument {
    /// Where an attribute stands in the source. `name` has any prefix. An element that comes from an entity has no places.
    package func place(of name: String, in element: SourceElement) -> StartTag.Attribute? {
        startTag(of: element)?.attributes.first { attribute in
            let spelling = source[attribute.name]
            guard isPage else { return spelling.elementsEqual(name.utf8) }
            return String(decoding: spelling, as: UTF8.self).lowercased() == name.lowercased()
        }
    }

    package func startTag(of element: SourceElement) -> StartTag? {
        guard source[element.tag].first == UInt8(ascii: "<") else { return nil }
        return StartTag(in: source, at: element.tag.lowerBound)
    }

    /// Where the value of an attribute starts in the source.
    package func valueOffset(of name: String, in element: SourceElement) -> Int? {
        place(of: name, in: element)?.value.lowerBound
    }

    /// Where the name of an attribute starts in the source.
    package func nameOffset(of name: String, in element: SourceElement) -> Int? {
        place(of: name, in: element)?.name.lowerBound
    }

    /// For parsed text of `length` bytes that starts at `start`, the source offset of each byte and of its end.
    ///
    /// What follows a reference to a declared entity is all placed at that reference.
    ///
    /// - Parameter isRaw: Whether it is text of HTML, such as a style sheet, in which no markup is read.
    package func sourceOffsets(ofTextAt start: Int, length: Int, isRaw: Bool = false) -> [Int32] {
        var offsets: [Int32] = []
        offsets.reserveCapacity(length + 1)
        var index = start
        var isInCDATA = isRaw
        func isAt(_ text: StaticString) -> Bool { text.withUTF8Buffer { source[index...].starts(with: $0) } }
        while offsets.count < length, index < source.count {
            switch source[index] {
            case UInt8(ascii: "<") where !isInCDATA && isAt("<![CDATA["):
                index += "<![CDATA[".utf8.count
                isInCDATA = true
            case UInt8(ascii: "]") where isInCDATA && !isRaw && isAt("]]>"):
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

    /// The bytes that `&name;` stands for; `nil` for an entity that the document declares.
    private static func byteCount(ofReference name: String) -> Int? {
        guard name.hasPrefix("#") else {
            return ["amp", "lt", "gt", "quot", "apos"].contains(name) ? 1 : nil
        }
        let value = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return value.flatMap(Unicode.Scalar.init)?.utf8.count
    }
}
