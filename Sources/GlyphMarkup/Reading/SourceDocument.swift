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
            source = []
            failure = Failure(kind: .malformed, message: error.message, offset: 0)
            return
        }
        let builder = TreeBuilder(source: source)
        LibXML.use(builder.parse)
        elements = builder.elements
        outsideRequests = builder.outsideRequests
        failure = builder.failure
    }
}
