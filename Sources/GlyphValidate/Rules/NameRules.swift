import GlyphSupport

/// Elements and attributes that browsers do not know.
extension Rule {
    static let names = [viewBox, unknownElement, unknownAttribute]

    private static let viewBox = Rule(
        "view-box", .error,
        why:
            "A viewBox that is misspelt, or is not four numbers with a positive size, is ignored, so the picture does not scale."
    ) { document, report in
        for element in document.elements
        where Vocabulary.attributes[element.name]?.contains("viewBox") == true {
            if let text = element["viewBox"] {
                guard text.numberList.map({ $0.count != 4 || $0[2] <= 0 || $0[3] <= 0 }) ?? true else {
                    continue
                }
                report(
                    at: element.offset, "viewBox \(text.quoted) is not valid, so the picture does not scale",
                    hint: "give x, y, width and height as plain numbers, as in \"0 0 200 60\"")
            } else if let wrong = element.attributes.first(where: { $0.name.asciiLowercased == "viewbox" }) {
                report(
                    at: element.offset, "\(wrong.name.quoted) is ignored, so the picture does not scale",
                    hint: "write viewBox")
            }
        }
    }

    private static let unknownElement = Rule(
        "unknown-element", .error,
        why:
            "Names in XML are case-sensitive, and an unknown element does nothing, nor does anything in it. One that resembles no SVG element is a warning."
    ) { document, report in
        for element in document.elements.dropFirst()
        where Vocabulary.attributes[element.name] == nil && !Vocabulary.retiredElements.contains(element.name)
        {
            let hint =
                element.name == "animateColor"
                ? "browsers have dropped it; write <animate>"
                : report.suggestion(for: element.name, in: Array(Vocabulary.attributes.keys))
            let isMiscased = Vocabulary.attributes.keys.contains {
                $0.asciiLowercased == element.name.asciiLowercased
            }
            report(
                at: element.offset, "<\(element.name)> is not an SVG element, so browsers skip it",
                hint: hint ?? "remove it, or put HTML in <foreignObject>",
                isHarmless: !isMiscased && element["attributeName"] == nil && element["dur"] == nil)
        }
    }

    private static let unknownAttribute = Rule(
        "unknown-attribute", .error,
        why:
            "A misspelt or wrongly cased attribute is ignored. On an animation that changes what plays; elsewhere it is a warning."
    ) { document, report in
        var verdicts: [String: String?] = [:]
        for element in document.elements {
            guard let own = Vocabulary.attributes[element.name] else { continue }
            for attribute in element.attributes
            where attribute.namespace == .none && !own.contains(attribute.name)
                && !Vocabulary.common.contains(attribute.name)
            {
                let (name, isAnimation) = (attribute.name, SMILAnimation.elementNames.contains(element.name))
                guard !["on", "data-", "aria-"].contains(where: name.hasPrefix),
                    name.asciiLowercased != "viewbox"
                else { continue }
                let key = "\(element.name) \(name)"
                // An attribute that is right on some other element is a leftover, not a slip.
                let isKnownElsewhere = { Vocabulary.attributes.values.contains { $0.contains(name) } }
                let hint =
                    verdicts[key]
                    ?? (isKnownElsewhere()
                        ? nil
                        : name == "duration" && isAnimation
                            ? "did you mean 'dur'?"
                            : report.suggestion(for: name, in: own + Vocabulary.common))
                verdicts[key] = hint
                guard let hint else { continue }
                let isMeantForAnimation =
                    isAnimation && own.contains { hint.hasSuffix("'\($0)'?") && element[$0] == nil }
                report(
                    at: element.offset, "<\(element.name)> has no attribute \(name.quoted), so it is ignored",
                    hint: hint, isHarmless: !isMeantForAnimation)
            }
        }
    }
}
