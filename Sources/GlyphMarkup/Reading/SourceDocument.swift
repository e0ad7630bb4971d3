/// A parsed XML document or HTML page. Parsing reads nothing but the bytes given: no DTD, entity or link is ever loaded.
package struct SourceDocument {
    /// Why a document does not load.
    package struct Failure {
        package enum Kind {
            case malformed, lateDeclaration, undefinedEntity, undeclaredPrefix, overLimit
        }

        package let kind: Kind
        package let message: String
        package let offset: Int
        /// The innermost element that had not ended.
        package var openElement: SourceElement?
    }

    /// The document as UTF-8 with no byte order mark. All offsets count into this.
    package private(set) var source: [UInt8]
    package let savedForm: SavedForm
    /// Whether it was read as HTML.
    package private(set) var isPage = false
    /// Where a namespace is declared whose name is not a URI.
    package private(set) var oddNamespaces: [Int] = []
    /// Every element, in document order.
    package private(set) var elements: [SourceElement] = []
    /// Where the document asks for an outside entity or style sheet.
    package private(set) var outsideRequests: [(offset: Int, what: String)] = []
    package private(set) var failure: Failure?

    /// - Parameter keepsWhiteSpace: If not, white space at the start of an element is dropped, except in `<style>`.
    package init(bytes: [UInt8], keepsWhiteSpace: Bool = false) {
        self.init(decoding: bytes, as: SavedForm(of: bytes))
        guard failure == nil else { return }
        let builder = TreeBuilder(source: source, keepsWhiteSpace: keepsWhiteSpace)
        LibXML.use(builder.parse)
        elements = builder.elements
        outsideRequests = builder.outsideRequests
        oddNamespaces = builder.oddNamespaces
        failure = builder.failure
    }

    /// An HTML page, as a browser reads it. What is inside a `<template>` is left out.
    ///
    /// - Parameters:
    ///   - savedForm: By default, what its first bytes say.
    ///   - names: If given, what follows the last element with one of these may be left out. That saves most of the time.
    package init(page bytes: [UInt8], savedAs savedForm: SavedForm? = nil, upToLastOf names: [String]? = nil)
    {
        self.init(decoding: bytes, as: savedForm ?? SavedForm(of: bytes))
        parseAsPage(length: names.map(endOfLastElement) ?? source.count)
        // The last end tag may have been a stray one, or that of another element.
        if let names, elements.contains(where: { names.contains($0.name) && $0.endOfContent == $0.end }) {
            parseAsPage(length: source.count)
        }
    }

    /// A page that is saved in the same way, and has another source.
    package func replacingSource(ofPage source: [UInt8]) -> SourceDocument {
        var page = self
        page.source = source
        page.parseAsPage(length: source.count)
        return page
    }

    private mutating func parseAsPage(length: Int) {
        let part = length == source.count ? source : Array(source[..<length])
        isPage = true
        failure = failure ?? PageLimits.failure(in: part)
        elements = failure == nil ? PageBuilder.elements(in: part) : []
    }

    /// Just past the last tag that has one of some names, if it is an end tag. After a start tag, that may be anywhere.
    private func endOfLastElement(named names: [String]) -> Int {
        var end = source.count
        while let open = source[..<end].lastIndex(of: UInt8(ascii: "<")) {
            end = open
            let isEndTag = source[(open + 1)...].first == UInt8(ascii: "/")
            let name = source[(open + (isEndTag ? 2 : 1))...].prefix {
                !$0.endsTagName && $0 != UInt8(ascii: "<")
            }
            let lowerCaseBit: UInt8 = 0x20
            guard
                names.contains(where: {
                    name.elementsEqual($0.utf8) { $0 | lowerCaseBit == $1 | lowerCaseBit }
                })
            else { continue }
            return isEndTag ? StartTag(in: source, at: open).end : source.count
        }
        return 0
    }

    /// A document that has its source, or the reason why it has none, and has not been parsed.
    private init(decoding bytes: [UInt8], as savedForm: SavedForm) {
        self.savedForm = savedForm
        do {
            source = try savedForm.decode(bytes)
        } catch {
            source = []
            failure = Failure(kind: .malformed, message: error.message, offset: 0)
        }
    }
}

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
