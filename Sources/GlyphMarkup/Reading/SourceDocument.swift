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
        /// The innermost element that had not ended.
        package var openElement: SourceElement?
    }

    /// The document as UTF-8 with no byte order mark. All offsets count into this.
    package let source: [UInt8]
    /// Every element, in document order.
    package private(set) var elements: [SourceElement] = []
    /// Where the document asks for an outside entity or style sheet.
    package private(set) var outsideRequests: [(offset: Int, what: String)] = []
    package private(set) var failure: Failure?

    /// - Parameter keepsWhiteSpace: If not, white space at the start of an element is dropped, except in `<style>`.
    package init(bytes: [UInt8], keepsWhiteSpace: Bool = false) {
        do {
            source = try Transcoder.utf8(from: bytes)
        } catch {
            source = []
            failure = Failure(kind: .malformed, message: error.message, offset: 0)
            return
        }
        let builder = TreeBuilder(source: source, keepsWhiteSpace: keepsWhiteSpace)
        LibXML.use(builder.parse)
        elements = builder.elements
        outsideRequests = builder.outsideRequests
        failure = builder.failure
    }
}
