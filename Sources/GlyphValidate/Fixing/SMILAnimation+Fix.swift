import GlyphSVGModel
import GlyphSupport

extension SMILAnimation {
    /// The attributes that must agree with each other. While one is misspelt it is ignored, and the animation plays without it.
    static let attributesThatMustAgree = ["calcMode", "values", "keyTimes", "keySplines", "keyPoints"]

    /// Whether it would play with all of those in the right letter case, and with some more.
    func wouldPlay(adding additions: [String: String] = [:]) -> Bool {
        var assumed = additions
        for attribute in element.attributes {
            guard
                let name = Self.attributesThatMustAgree.first(where: {
                    $0.asciiLowercased == attribute.name.asciiLowercased
                })
            else { continue }
            assumed[name] =
                name == "calcMode" ? attribute.value.asciiLowercased : element[name] ?? attribute.value
        }
        let trial = SMILAnimation(self, assuming: assumed)
        if trial.calcMode == "spline", trial.keySplines == nil || trial.valueCount == 1 { return false }
        return Rule.rulesOnAgreement.allSatisfy { $0.checkAnimation?(trial)?.isHarmless ?? true }
    }

    /// Gives an attribute another value.
    func fix(_ attribute: String, to value: String) -> Fix? {
        element[attribute].map { .reword(attribute: attribute, of: element, from: $0.trimmed, to: value) }
    }

    /// `nil` unless the value is one of `words` in another letter case.
    func fix(ofCaseIn attribute: String, among words: some Collection<String>) -> Fix? {
        words.onlyOtherCase(of: element[attribute]?.trimmed ?? "").flatMap { fix(attribute, to: $0) }
    }
}
