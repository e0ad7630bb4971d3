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
}
