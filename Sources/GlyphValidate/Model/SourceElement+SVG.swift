import GlyphMarkup

extension SourceElement {
    /// Where its start tag begins in the source, in bytes.
    var offset: Int { tag.lowerBound }

    /// `href`, or else `xlink:href`, without white space at either end.
    var href: String? {
        let value = self["href"] ?? attributes.first { $0.namespace == .xlink && $0.name == "href" }?.value
        return value?.utf8.trimmedText
    }

    var classes: [String] { self["class"].map(Vocabulary.words) ?? [] }

    var isSMILAnimation: Bool { Vocabulary.animationElements.contains(name) }
}
