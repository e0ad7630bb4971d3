import GlyphMarkup

extension SourceElement {
    var offset: Int { tag.lowerBound }
    var href: String? {
        (self["href"] ?? attributes.first { $0.namespace == .xlink && $0.name == "href" }?.value)?.utf8
            .trimmedText
    }
    var classes: [String] { self["class"].map(Vocabulary.words) ?? [] }
}
