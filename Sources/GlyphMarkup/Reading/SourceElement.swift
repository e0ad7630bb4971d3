/// An element of a parsed document, with its place in the source.
package final class SourceElement {
    package enum Namespace: Sendable {
        case none, svg, xlink, other
    }

    package struct Attribute {
        package let name: String
        package let namespace: Namespace
        package let value: String
    }

    /// The name without any prefix.
    package let name: String
    package let namespace: Namespace
    package let attributes: [Attribute]
    /// The bytes of the start tag in the document's source.
    package let tag: Range<Int>
    /// Where it ends in the source: past its end tag, if it has one.
    package internal(set) var end: Int
    /// In a page, where its content ends: at its end tag, if it has one.
    package internal(set) var endOfContent: Int
    /// The document owns every element, so this link is unowned, which avoids a cycle.
    package private(set) unowned var parent: SourceElement?
    /// The element's place among all of the document's, and among its siblings.
    package let index, siblingIndex: Int
    package private(set) var children: [SourceElement] = []
    /// The character data directly inside, as UTF-8, less any leading white space that the document drops.
    package internal(set) var text: [UInt8] = []
    /// One bit for the name of each attribute. Names may share a bit.
    private let nameBits: UInt64
    /// How many bytes of its parent's text come before it.
    package let offsetInParentText: Int

    init(
        name: String, namespace: Namespace, attributes: [Attribute], tag: Range<Int>, parent: SourceElement?,
        index: Int
    ) {
        self.name = name
        self.namespace = namespace
        self.attributes = attributes
        nameBits = attributes.reduce(0) { $0 | Self.bit(for: $1.name) }
        self.tag = tag
        end = tag.upperBound
        endOfContent = tag.upperBound
        self.parent = parent
        self.index = index
        siblingIndex = parent?.children.count ?? 0
        offsetInParentText = parent?.text.count ?? 0
        parent?.children.append(self)
    }

    /// The value of an attribute that has no namespace.
    package subscript(name: String) -> String? {
        guard mayHave(name) else { return nil }
        for attribute in attributes where attribute.name == name && attribute.namespace == .none {
            return attribute.value
        }
        return nil
    }

    /// `false` if it surely has no attribute of that name, in any namespace or letter case.
    ///
    /// Rules mostly ask for attributes that are not there, and to fetch the list from memory is most of that cost.
    package func mayHave(_ name: String) -> Bool { nameBits & Self.bit(for: name) != 0 }

    private static func bit(for name: String) -> UInt64 {
        let lowerCaseBit: UInt8 = 0x20
        return 1 &<< (UInt64(name.utf8.count) &* 11 &+ UInt64((name.utf8.first ?? 0) | lowerCaseBit))
    }

    /// The element, then its ancestors from the nearest.
    package var lineage: some Sequence<SourceElement> { sequence(first: self, next: \.parent) }
}
