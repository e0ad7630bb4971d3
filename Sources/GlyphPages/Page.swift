import GlyphHTML
import GlyphMarkup
import GlyphSupport

/// An HTML file as its author or its generator wrote it, without whatever Glyphcast has added.
package struct Page {
    /// The attribute with an element's options. The names of Glyphcast's other attributes start with it.
    package static let optionsAttribute = "data-glyphcast"
    package static let swapAttribute = optionsAttribute + "-swap"

    package let document: SourceDocument
    /// What turns the file's source into the document's.
    private let restoration: [Edit]
    private let file: String
    /// Whether a browser is sure to read the page as Unicode. If not, what is added to it must be ASCII.
    private let isUnicode: Bool

    /// - Parameters:
    ///   - file: What messages call it.
    ///   - names: Set if only elements with these names are of interest, unless the page itself mentions Glyphcast.
    package init(_ bytes: [UInt8], file: String, needing names: [String]? = nil) throws(Diagnostic) {
        self.file = file
        guard !["---", "+++"].contains(where: { bytes.starts(with: $0.utf8) }) else {
            throw Diagnostic(
                "it has front matter, so it is a source", hint: "give the folder that the generator builds")
        }
        let names = Self.mayConcernGlyphcast(bytes) ? nil : names
        var saved = SourceDocument(page: bytes, upToLastOf: names)
        let encoding = saved.savedForm == .utf8(hasMark: false) ? saved.declaredEncoding : "utf"
        isUnicode = encoding?.hasPrefix("utf") == true
        if let encoding, !isUnicode, bytes.contains(where: { $0 >= 0x80 || $0 == Self.escape }) {
            saved = SourceDocument(
                page: bytes, savedAs: SavedForm(label: encoding, reading: bytes), upToLastOf: names)
        }
        if let failure = saved.failure {
            throw Diagnostic(failure.message, at: saved.location(of: failure.offset, in: file))
        }
        if !saved.savedForm.isUTF8, (try? saved.savedForm.encode(saved.source)) != bytes {
            throw Diagnostic(
                "the page would not be the same if it were saved again in its encoding",
                hint: "save it as UTF-8",
                at: saved.location(of: 0, in: file))
        }
        restoration =
            saved.source.offset(of: Self.optionsAttribute + "-") == nil ? [] : saved.removalOfAdditions
        document =
            restoration.isEmpty ? saved : saved.replacingSource(ofPage: saved.source.applying(restoration))
    }

    /// It switches between the character sets of ISO-2022-JP, in which every byte is ASCII.
    private static let escape: UInt8 = 0x1B

    /// Whether a file may have options for Glyphcast, or anything that it has added. It is far quicker than parsing.
    package static func mayConcernGlyphcast(_ bytes: [UInt8]) -> Bool {
        // A file in UTF-16 has a zero byte among its first few.
        bytes.prefix(4).contains(0) || bytes.offset(of: "-glyphcast") != nil
            || bytes.offset(of: "-GLYPHCAST") != nil
    }

    /// Whether Glyphcast has added anything to a file.
    package static func hasAdditions(_ bytes: [UInt8]) -> Bool {
        mayConcernGlyphcast(bytes) && (try? Page(bytes, file: ""))?.restoration.isEmpty != true
    }

    package func location(of element: SourceElement) -> SourceLocation {
        document.location(of: element.tag.lowerBound, in: file)
    }

    /// The bytes of some markup that is to go into the page.
    func bytes(of markup: String) -> [UInt8] {
        guard !isUnicode, markup.utf8.contains(where: { $0 >= 0x80 }) else { return Array(markup.utf8) }
        return Array(markup.unicodeScalars.map { $0.isASCII ? String($0) : "&#\($0.value);" }.joined().utf8)
    }

    // MARK: The head

    package var root: SourceElement? { document.elements.first }
    var elementsOfHead: [SourceElement] { root?.children.first { $0.name == "head" }?.children ?? [] }

    /// Just after the last element of the head, or else before the first of the body.
    private var endOfHead: Int {
        if let last = elementsOfHead.last { return last.end }
        let first = document.elements.first { $0.name != "html" && !$0.tag.isEmpty }
        return first.map { $0.name == "head" ? $0.tag.upperBound : $0.tag.lowerBound }
            ?? document.source.count
    }

    /// Our sheet comes before the page's own, so that its layer yields to theirs, and before any `<base>`, so that its
    /// address counts from the page's.
    private var placeOfLink: Int {
        let first = elementsOfHead.first { element in
            ["base", "style"].contains(element.name) || element["rel"]?.lowercased() == "stylesheet"
        }
        return first?.tag.lowerBound ?? endOfHead
    }

    /// Adds some elements to the head.
    package func edit(addingToHead elements: [Element]) throws(Diagnostic) -> Edit {
        Edit(
            inserting: bytes(of: try Element.fragment(elements.map(\.markedAsAdded)).inlineHTML()),
            at: endOfHead)
    }

    /// `nil` if nothing changes. It refuses edits that could not be undone, as a parser may move them in a broken page.
    package func revision(with edits: [Edit], linksSheet: Bool) throws(Diagnostic) -> Revision? {
        guard !restoration.isEmpty || !edits.isEmpty else { return nil }
        let revision = Revision(
            savedForm: document.savedForm, restoration: restoration, edits: edits,
            placeOfLink: linksSheet ? placeOfLink : nil)
        let trial = try revision.edits(linking: "sheet")
        guard let end = trial.map(\.range.upperBound).max() else { return revision }
        // An attribute is inserted within its tag, and always has some other edit after it.
        let before = Array(document.source[..<end])
        let after = document.replacingSource(ofPage: before.applying(trial))
        guard after.source.applying(after.removalOfAdditions) == before else {
            throw Diagnostic(
                "its markup is too untidy for a change to be undone", hint: "mend it with an HTML validator")
        }
        return revision
    }
}

/// All that is to change in a page. It holds none of the page, so a large site need not be in memory.
package struct Revision: Sendable {
    fileprivate let savedForm: SavedForm
    fileprivate let restoration, edits: [Edit]
    fileprivate let placeOfLink: Int?

    /// Whether it takes out what an earlier run added.
    package var restores: Bool { !restoration.isEmpty }

    /// The new bytes of the file.
    ///
    /// - Parameter styleSheet: The address of the shared sheet from this page, in ASCII.
    package func applied(to bytes: [UInt8], styleSheet: String?) throws(Diagnostic) -> [UInt8] {
        try savedForm.encode(
            try savedForm.decode(bytes).applying(restoration).applying(try edits(linking: styleSheet)))
    }

    fileprivate func edits(linking styleSheet: String?) throws(Diagnostic) -> [Edit] {
        guard let placeOfLink, let styleSheet else { return edits }
        let link = Element("link", ["rel": "stylesheet", "href": styleSheet]).markedAsAdded
        return [Edit(inserting: Array(try link.inlineHTML().utf8), at: placeOfLink)] + edits
    }
}

extension Element {
    var markedAsAdded: Element {
        var element = self
        element[InPlaceText.addedAttribute] = ""
        return element
    }
}

extension SourceDocument {
    /// What a `<meta>` says the page is saved as, in lower case.
    fileprivate var declaredEncoding: String? {
        for meta in elements where meta.name == "meta" {
            if let label = meta["charset"] { return label.trimmed.lowercased() }
            guard meta["http-equiv"]?.lowercased() == "content-type" else { continue }
            let words = meta["content"]?.lowercased().split { " ;='\"".contains($0) } ?? []
            if let label = words.drop(while: { $0 != "charset" }).dropFirst().first { return String(label) }
        }
        return nil
    }

    fileprivate func location(of offset: Int, in file: String) -> SourceLocation {
        let before = source.prefix(offset)
        let lineStart = before.lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0
        return SourceLocation(
            file: file, line: before.count { $0 == UInt8(ascii: "\n") } + 1,
            column: before[lineStart...].count { !UTF8.isContinuation($0) } + 1)
    }
}
