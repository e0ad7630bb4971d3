import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let unknownAttribute = Rule(
        "unknown-attribute", .error,
        why:
            "A misspelt or wrongly cased attribute is ignored. On an animation that changes what plays; elsewhere it is a warning."
    ) { model, report in
        var spellings = Spellings()
        for element in model.elements {
            guard let known = Vocabulary.attributesByElement[element.name] else { continue }
            for attribute in element.attributes where isUnknown(attribute, among: known) {
                // Only a name that resembles a real one is reported.
                guard
                    let meant = spellings.name(
                        meantBy: attribute.name, on: element, known: known, report: report)
                else {
                    continue
                }
                let rightName = Spellings.otherCase(of: attribute.name, known: known)
                let changesNothing =
                    rightName == "attributeType" || (rightName != nil && model.hasUnknownPage)
                    || usualValues[rightName ?? ""] == attribute.value
                let breaksAnimation =
                    element.isSMILAnimation && !changesNothing
                    && known.contains(meant) && element[meant] == nil
                report(
                    at: element.offset,
                    "<\(element.name)> has no attribute \(attribute.name.quoted), so it is ignored",
                    hint: "did you mean '\(meant)'?", isHarmless: !breaksAnimation,
                    fix: rightName.flatMap { fix(renaming: attribute.name, to: $0, on: element) })
            }
        }
    }

    private static func fix(renaming name: String, to rightName: String, on element: SourceElement) -> Fix? {
        guard element[rightName] == nil else { return nil }
        let mustAgree = element.isSMILAnimation && SMILAnimation.attributesThatMustAgree.contains(rightName)
        if mustAgree, !SMILAnimation(element, elementsByID: [:]).wouldPlay() { return nil }
        return .renameAttribute(name, of: element, to: rightName)
    }

    /// An animation plays the same without these.
    private static let usualValues = [
        "calcMode": "linear", "repeatCount": "1", "fill": "remove", "additive": "replace",
        "accumulate": "none", "restart": "always",
    ]

    private static func isUnknown(_ attribute: SourceElement.Attribute, among known: [String]) -> Bool {
        guard attribute.namespace == .none else { return false }
        let name = attribute.name
        if known.contains(name) || Vocabulary.commonAttributes.contains(name) { return false }
        if ["on", "data-", "aria-"].contains(where: name.hasPrefix) { return false }
        // A miscased viewBox is left to view-box.
        return name.asciiLowercased != "viewbox"
    }

}

/// Remembers the right name for each misspelling, as a file tends to repeat one many times.
private struct Spellings {
    private struct Key: Hashable {
        let element: String
        let attribute: String
    }

    private var names: [Key: String?] = [:]

    static func otherCase(of name: String, known: [String]) -> String? {
        known.onlyOtherCase(of: name)
            ?? (Vocabulary.commonAttributes.contains(name.asciiLowercased) ? name.asciiLowercased : nil)
    }

    mutating func name(meantBy name: String, on element: SourceElement, known: [String], report: Report)
        -> String?
    {
        let key = Key(element: element.name, attribute: name)
        if let remembered = names[key] { return remembered }
        let meant = Self.findName(meantBy: name, on: element, known: known, report: report)
        names.updateValue(meant, forKey: key)
        return meant
    }

    private static func findName(
        meantBy name: String, on element: SourceElement, known: [String], report: Report
    )
        -> String?
    {
        if let rightName = otherCase(of: name, known: known) { return rightName }
        // An attribute that is right on some other element is a leftover, not a misspelling.
        if Vocabulary.isAttributeOfSomeElement(name) { return nil }
        if name == "duration", element.isSMILAnimation { return "dur" }
        return report.nearestName(to: name, in: known + Vocabulary.commonAttributes)
    }
}
