import GlyphSupport

extension SMILAnimation {
    /// Gives an attribute another value.
    func fix(_ attribute: String, to value: String) -> Fix? {
        element[attribute].map { .reword(attribute: attribute, of: element, from: $0.trimmed, to: value) }
    }

    /// `nil` unless the value is one of `words` in another letter case.
    func fix(ofCaseIn attribute: String, among words: some Collection<String>) -> Fix? {
        words.onlyOtherCase(of: element[attribute]?.trimmed ?? "").flatMap { fix(attribute, to: $0) }
    }
}
