import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// Elements and attributes that browsers do not know.
extension Rule {
    static let nameRules = [viewBox, unknownElement, unknownAttribute]

    private static let viewBox = Rule(
        "view-box", .error,
        why:
            "A viewBox that is misspelt, or is not four numbers with a positive size, is ignored, so the picture does not scale."
    ) { model, report in
        let scalingNames = Vocabulary.attributesByElement.filter { $0.value.contains("viewBox") }.map(\.key)
        for element in model.elements where element.mayHave("viewBox") && scalingNames.contains(element.name)
        {
            if let text = element["viewBox"] {
                guard !isValidViewBox(text) else { continue }
                let meansNone = ["", "none"].contains(text.trimmed)
                report(
                    at: element.offset, "viewBox \(text.quoted) is not valid, so the picture does not scale",
                    hint: "give x, y, width and height as plain numbers, as in \"0 0 200 60\"",
                    isHarmless: meansNone || !model.visibility.isShown(element))
            } else if let miscased = element.attributes.first(where: { $0.name.asciiLowercased == "viewbox" })
            {
                // An HTML parser mends the case.
                report(
                    at: element.offset, "\(miscased.name.quoted) is ignored, so the picture does not scale",
                    hint: "write viewBox",
                    isHarmless: model.hasUnknownPage || !model.visibility.isShown(element),
                    fix: .renameAttribute(miscased.name, of: element, to: "viewBox"))
            }
        }
    }

    private static func isValidViewBox(_ text: String) -> Bool {
        guard let numbers = text.numberList, numbers.count == 4 else { return false }
        let width = numbers[2]
        let height = numbers[3]
        return width > 0 && height > 0
    }

    private static let unknownElement = Rule(
        "unknown-element", .error,
        why:
            "Names in XML are case-sensitive, and an unknown element does nothing, nor does anything in it. One that resembles no SVG element is a warning."
    ) { model, report in
        let knownNames = Vocabulary.attributesByElement.keys
        // The root is left to missing-namespace.
        for element in model.elements.dropFirst() {
            if knownNames.contains(element.name) || Vocabulary.retiredElements.contains(element.name) {
                continue
            }
            if element.name == "animateColor" {
                report(at: element.offset, complaint(aboutAnimateColor: element))
                continue
            }
            let rightName = knownNames.onlyOtherCase(of: element.name)
            let looksLikeAnimation = element["attributeName"] != nil || element["dur"] != nil
            let isUnseen = ["title", "desc", "metadata"].contains(rightName)
            let matters = rightName == nil ? looksLikeAnimation : !isUnseen && !model.hasUnknownPage
            report(
                at: element.offset, "<\(element.name)> is not an SVG element, so browsers skip it",
                hint: report.suggestion(for: element.name, in: Array(knownNames))
                    ?? "remove it, or put HTML in <foreignObject>",
                isHarmless: !matters, fix: rightName.map { .renameElement(element, to: $0) })
        }
    }

    /// Beside an `<animate>` of the same attribute, it is a fallback for old viewers.
    private static func complaint(aboutAnimateColor element: SourceElement) -> Complaint {
        let siblings = element.parent?.children ?? []
        let neighbours = siblings[max(element.siblingIndex - 1, 0)...].prefix(3)
        let isFallback = neighbours.contains {
            $0.name == "animate" && $0["attributeName"] == element["attributeName"]
        }
        return Complaint(
            "browsers have dropped <animateColor>, so it never plays",
            hint: isFallback ? "remove it" : "write <animate>",
            isHarmless: isFallback, fix: isFallback ? nil : .renameElement(element, to: "animate"))
    }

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
    ) -> String? {
        if let rightName = otherCase(of: name, known: known) { return rightName }
        // An attribute that is right on some other element is a leftover, not a misspelling.
        if Vocabulary.isAttributeOfSomeElement(name) { return nil }
        if name == "duration", element.isSMILAnimation { return "dur" }
        return report.nearestName(to: name, in: known + Vocabulary.commonAttributes)
    }
}
