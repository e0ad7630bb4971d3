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
    package let source: [UInt8]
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
        self.init(decoding: bytes)
        guard failure == nil else { return }
        let builder = TreeBuilder(source: source, keepsWhiteSpace: keepsWhiteSpace)
        LibXML.use(builder.parse)
        elements = builder.elements
        outsideRequests = builder.outsideRequests
        oddNamespaces = builder.oddNamespaces
        failure = builder.failure
    }

    /// An HTML page, as a browser reads it. What is inside a `<template>` is left out.
    package init(page bytes: [UInt8]) {
        self.init(decoding: bytes)
        isPage = true
        failure = failure ?? PageLimits.failure(in: source)
        if failure == nil { elements = PageBuilder.elements(in: source) }
    }

    /// A document that has its source, or the reason why it has none, and has not been parsed.
    private init(decoding bytes: [UInt8]) {
        savedForm = SavedForm(of: bytes)
        do {
            source = try savedForm.decode(bytes)
        } catch {
            source = []
            failure = Failure(kind: .malformed, message: error.message, offset: 0)
        }
    }
}
