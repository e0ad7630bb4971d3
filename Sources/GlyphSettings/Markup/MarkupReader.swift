import GlyphHeading
import GlyphMarkup
import GlyphSupport

/// Reads one text with tags in it as a phrase.
package struct MarkupReader {
    /// What stands directly within an element.
    private enum Piece {
        case text(String)
        /// A typed `|`.
        case bar
        case element(SourceElement)
    }

    private let source: MarkupSource
    private let document: SourceDocument
    private let attributeReader: TagAttributeReader

    /// - Parameter location: Where a file has the text. Paths in it are relative to that file.
    package static func phrase(from text: String, catalog: Catalog, at location: SourceLocation? = nil)
        throws(Diagnostic) -> Phrase
    {
        try TextCheck.checkBeforeParsing(text)
        let source = try MarkupSource(text)
        let document = SourceDocument(bytes: source.xml, keepsWhiteSpace: true)
        let reader = MarkupReader(
            source: source, document: document,
            attributeReader: TagAttributeReader(
                source: source, document: document, catalog: catalog, location: location))
        try reader.checkTags()
        if let failure = document.failure { throw reader.diagnostic(for: failure) }
        return try reader.phrase(of: reader.pieces(in: document.elements[0])[...])
    }

    /// This comes before any other fault is reported, as a mistaken tag is the likely cause of that.
    private func checkTags() throws(Diagnostic) {
        for element in document.elements.dropFirst() where element.name != MarkupSource.barName {
            // The root is not counted.
            if element.lineage.count(where: { _ in true }) - 1 > Limits.markupDepth {
                throw placing(
                    Diagnostic("tags nest deeper than the limit of \(Limits.markupDepth) levels"), at: element
                )
            }
            if try tag(of: element) == .swap,
                element.lineage.dropFirst().contains(where: { Tag(named: $0.name) == .swap })
            {
                throw placing(Phrase.nestedSwap, at: element)
            }
        }
    }

    private func tag(of element: SourceElement) throws(Diagnostic) -> Tag {
        guard let tag = Tag(named: element.name) else {
            throw placing(Tag.unknown(element.name), at: element)
        }
        return tag
    }

    private func placing(_ diagnostic: Diagnostic, at element: SourceElement) -> Diagnostic {
        source.placing(diagnostic, at: element.tag.lowerBound)
    }

    // MARK: Phrases

    private func pieces(in element: SourceElement) -> [Piece] {
        var pieces: [Piece] = []
        var start = 0
        func addText(upTo end: Int) {
            if start < end {
                pieces.append(.text(String(decoding: element.text[start..<end], as: UTF8.self)))
            }
            start = end
        }
        for child in element.children {
            addText(upTo: child.offsetInParentText)
            pieces.append(child.name == MarkupSource.barName ? .bar : .element(child))
        }
        addText(upTo: element.text.count)
        return pieces.reduce(into: [], Self.keepingFieldsWhole)
    }

    /// The bar in `{{name|fallback}}` belongs to the field, and parts no alternatives.
    private static func keepingFieldsWhole(_ pieces: inout [Piece], adding next: Piece) {
        guard case .text(let after) = next, after.contains("}}"), case .bar = pieces.last,
            case .text(let before) = pieces.dropLast().last,
            let opening = before.ranges(of: "{{").last, !before[opening.upperBound...].contains("}}")
        else { return pieces.append(next) }
        pieces.removeLast(2)
        pieces.append(.text(before + "|" + after))
    }

    private func phrase(of pieces: ArraySlice<Piece>) throws(Diagnostic) -> Phrase {
        let parts = try pieces.map { piece throws(Diagnostic) in
            switch piece {
            case .text(let text): Phrase(text)
            case .bar: Phrase("|")
            case .element(let element): try phrase(of: element)
            }
        }
        return Phrase(.group(parts))
    }

    private func phrase(of element: SourceElement) throws(Diagnostic) -> Phrase {
        let tag = try tag(of: element)
        let pieces = pieces(in: element)
        let content =
            switch tag {
            case .swap: Swap(try alternatives(in: pieces)).phrase
            case .lineBreak: Phrase("\n")
            default: try phrase(of: pieces[...])
            }
        let phrase = try attributeReader.applying(element, as: tag, to: content)
        do {
            try phrase.checkOwnMotion()
        } catch {
            throw placing(error, at: element)
        }
        return phrase
    }

    /// Spaces beside a bar are not part of an alternative.
    private func alternatives(in pieces: [Piece]) throws(Diagnostic) -> [Phrase] {
        let groups = pieces.split(omittingEmptySubsequences: false) {
            if case .bar = $0 { true } else { false }
        }
        return try groups.map { group throws(Diagnostic) in
            var group = group
            if case .text(let text) = group.first {
                group[group.startIndex] = .text(String(text.drop(while: Self.isSpacing)))
            }
            if case .text(var text) = group.last {
                while text.last.map(Self.isSpacing) == true { text.removeLast() }
                group[group.endIndex - 1] = .text(text)
            }
            return try phrase(of: group)
        }
    }

    /// A no-break space is meant to stay.
    private static func isSpacing(_ character: Character) -> Bool {
        character.isASCII && character.isWhitespace
    }

    // MARK: Faults

    private func diagnostic(for failure: SourceDocument.Failure) -> Diagnostic {
        let xml = document.source
        let tagStart = xml.prefix(failure.offset + 1).lastIndex(of: UInt8(ascii: "<")) ?? 0
        let tagText = xml[tagStart...].prefix { $0 != UInt8(ascii: ">") }
        let isAtEndTag = failure.offset == tagStart && tagText.starts(with: "</".utf8)
        if isAtEndTag, let open = failure.openElement {
            let name = String(decoding: tagText.dropFirst("</".count), as: UTF8.self).trimmed
            return diagnostic(forEndTag: name, at: tagStart, within: open)
        }
        let isInTag = failure.offset <= tagText.endIndex && failure.kind != .overLimit
        if isInTag, failure.message.lowercased().contains("mandates value") {
            return source.placing(
                Diagnostic("an attribute has no value", hint: #"give it one, as in italic="true""#),
                at: failure.offset)
        }
        let message = failure.kind == .undeclaredPrefix ? "a name cannot have a colon" : failure.message
        let hint = #"write each attribute once, as name="value", with straight quotes and a space before it"#
        return source.placing(
            isInTag ? Diagnostic("this tag cannot be read (\(message))", hint: hint) : Diagnostic(message),
            at: failure.offset)
    }

    private func diagnostic(forEndTag name: String, at offset: Int, within open: SourceElement) -> Diagnostic
    {
        guard open.lineage.contains(where: { $0.name == name }) else {
            let hint = open.parent == nil ? "remove it" : "remove it, or write </\(open.name)>"
            return source.placing(Diagnostic("</\(name.printable)> closes nothing", hint: hint), at: offset)
        }
        let place = name == MarkupSource.rootName ? "where it ends" : "before </\(name)>"
        return placing(
            Diagnostic("<\(open.name)> is not closed", hint: "add </\(open.name)> \(place)"), at: open)
    }
}
