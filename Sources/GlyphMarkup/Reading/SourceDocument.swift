/// A parsed XML document. Parsing reads nothing but the bytes given: no DTD, entity or link is ever loaded.
package struct SourceDocument {
    /// Why a document does not load.
    package struct Failure {
        package enum Kind {
            case malformed, undefinedEntity, undeclaredPrefix, overLimit
        }

        package let kind: Kind
        package let message: String
        package let offset: Int
    }

    /// The document as UTF-8 with no byte order mark. All offsets count into this.
    package let source: [UInt8]
    /// Every element, in document order.
    package private(set) var elements: [SourceElement] = []
    /// Where the document asks for an outside entity or style sheet.
    package private(set) var outsideRequests: [(offset: Int, what: String)] = []
    package private(set) var failure: Failure?

    package init(bytes: [UInt8]) {
        do {
            source = try Transcoder.utf8(from: bytes)
        } catch {
            (source, failure) = ([], Failure(kind: .malformed, message: error.message, offset: 0))
            return
        }
        let builder = TreeBuilder(source: source)
        LibXML.use(builder.parse)
        (elements, outsideRequests, failure) = (builder.elements, builder.outsideRequests, builder.failure)
    }

    /// Where the value of an attribute starts in the source.
    package func valueOffset(of name: String, in element: SourceElement) -> Int? {
        var (index, nameEnd) = (element.tag.lowerBound, element.tag.lowerBound)
        while index < element.tag.upperBound {
            let byte = source[index]
            if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
                let start = nameEnd - name.utf8.count
                if start > 0, source[start - 1] <= 0x20, source[start..<nameEnd].elementsEqual(name.utf8) {
                    return index + 1
                }
                index = source[(index + 1)...].firstIndex(of: byte) ?? source.count
            } else if byte > 0x20, byte != UInt8(ascii: "=") {
                nameEnd = index + 1
            }
            index += 1
        }
        return nil
    }

    /// For parsed text of `length` bytes that starts at `start`, the source offset of each byte and of its end.
    ///
    /// What follows a reference to a declared entity is all placed at that reference.
    package func sourceOffsets(ofTextAt start: Int, length: Int) -> [Int32] {
        var (offsets, index, isLiteral) = ([Int32](), start, false)
        offsets.reserveCapacity(length + 1)
        func isAt(_ text: StaticString) -> Bool { text.withUTF8Buffer { source[index...].starts(with: $0) } }
        while offsets.count < length, index < source.count {
            switch source[index] {
            case UInt8(ascii: "]") where isLiteral && isAt("]]>"): (index, isLiteral) = (index + 3, false)
            case UInt8(ascii: "<") where !isLiteral && isAt("<![CDATA["):
                (index, isLiteral) = (index + 9, true)
            case UInt8(ascii: "<") where !isLiteral && isAt("<!--"):
                while index < source.count, !isAt("-->") { index += 1 }
                index += 3
            case 0x0D where isAt("\r\n"): index += 1
            case UInt8(ascii: "&") where !isLiteral:
                let end = source[index...].firstIndex(of: UInt8(ascii: ";")) ?? source.count - 1
                let count = Self.byteCount(
                    ofReference: String(decoding: source[index..<end].dropFirst(), as: UTF8.self))
                offsets += repeatElement(Int32(index), count: count ?? length - offsets.count)
                index = end + 1
            default:
                offsets.append(Int32(index))
                index += 1
            }
        }
        return offsets
            + repeatElement(Int32(min(index, source.count)), count: max(length + 1 - offsets.count, 0))
    }

    private static func byteCount(ofReference name: String) -> Int? {
        guard name.hasPrefix("#") else {
            return ["amp", "lt", "gt", "quot", "apos"].contains(name) ? 1 : nil
        }
        let value = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return value.flatMap(Unicode.Scalar.init)?.utf8.count
    }
}
