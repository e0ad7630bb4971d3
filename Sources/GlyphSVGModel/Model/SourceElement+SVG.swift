import GlyphMarkup
import GlyphSupport

extension SourceElement {
    /// Where its start tag begins in the source, in bytes.
    package var offset: Int { tag.lowerBound }

    /// `href`, or else `xlink:href`, without white space at either end.
    package var href: String? {
        guard mayHave("href") else { return nil }
        let value = self["href"] ?? attributes.first { $0.namespace == .xlink && $0.name == "href" }?.value
        return value?.utf8.trimmedText
    }

    package var classes: [String] { self["class"].map(Vocabulary.words) ?? [] }

    package var isSMILAnimation: Bool {
        name == "animate" || name == "set" || name == "animateTransform" || name == "animateMotion"
    }
}

extension [SourceElement] {
    /// Of some elements that follow each other in the source, the one that holds an offset.
    func picture(at offset: Int) -> SourceElement? {
        let count = partitionPoint { $0.offset > offset }
        return count > 0 && offset < self[count - 1].end ? self[count - 1] : nil
    }
}

extension SourceElement.Attribute {
    package var isEventHandler: Bool { namespace == .none && name.utf8.starts(with: "on".utf8) }
}
