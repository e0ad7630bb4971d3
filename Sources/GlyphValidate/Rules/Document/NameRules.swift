import GlyphMarkup
import GlyphSupport

/// Elements and attributes that browsers do not know.
extension Rule {
    static let nameRules = [viewBox, unknownElement, unknownAttribute]

    private static let viewBox = Rule(
        "view-box", .error,
        why:
            "A viewBox that is misspelt, or is not four numbers with a positive size, is ignored, so the picture does not scale."
    ) { model, report in
        for element in model.elements {
            guard let known = Vocabulary.attributesByElement[element.name], known.contains("viewBox") else {
                continue
            }
            if let text = element["viewBox"] {
                guard !isValidViewBox(text) else { continue }
                report(
                    at: element.offset, "viewBox \(text.quoted) is not valid, so the picture does not scale",
                    hint: "give x, y, width and height as plain numbers, as in \"0 0 200 60\"")
            } else if let miscased = element.attributes.first(where: { $0.name.asciiLowercased == "viewbox" })
            {
                report(
                    at: element.offset, "\(miscased.name.quoted) is ignored, so the picture does not scale",
                    hint: "write viewBox")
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
            let hint =
                element.name == "animateColor"
                ? "browsers have dropped it; write <animate>"
                : report.suggestion(for: element.name, in: Array(knownNames))
            let isMiscased = knownNames.contains { $0.asciiLowercased == element.name.asciiLowercased }
            let looksLikeAnimation = element["attributeName"] != nil || element["dur"] != nil
            report(
                at: element.offset, "<\(element.name)> is not an SVG element, so browsers skip it",
                hint: hint ?? "remove it, or put HTML in <foreignObject>",
                isHarmless: !isMiscased && !looksLikeAnimation)
        }
    }
}
