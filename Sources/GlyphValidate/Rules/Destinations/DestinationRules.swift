import GlyphSVGModel
import GlyphSupport

/// What works in some places and not in others.
extension Rule {
    static let destinationRules = [script, trigger, outsideFile, fontNotEmbedded, unscopedName, svgInEmail]

    private static let script = Rule(
        "script", .warning, why: "Scripts and event handlers do not run in an <img>."
    ) { model, report in
        guard model.destination != .inline else { return }
        for element in model.elements {
            let handler = element.attributes.first(where: \.isEventHandler)
            let culprit = element.name == "script" ? "<script>" : handler?.name
            guard let culprit else { continue }
            report(
                at: element.offset, "\(culprit) does not run in an <img>",
                hint: "use CSS or SMIL, or paste the SVG into the page")
        }
    }

    private static let fontNotEmbedded = Rule(
        "font-not-embedded", .warning,
        why:
            "A font that is named but not embedded shows only where it is installed. Inline, the page may supply it."
    ) { model, report in
        let mayComeFromOutside = model.destination == .inline || model.hasOutsideStyles
        guard !mayComeFromOutside, !model.budget.isSpent else { return }
        for element in model.elements where !element.text.isEmpty {
            guard ["text", "tspan", "textPath"].contains(element.name) else { continue }
            guard let family = model.fonts.family(of: element) else { continue }
            let isGeneric = Vocabulary.genericFamilies.contains(family.name.lowercased())
            if isGeneric || model.fonts.isDeclared(family.name) { continue }
            report(
                at: family.offset,
                "the font \(family.name.quoted) is not embedded, so most viewers get another",
                hint: "embed it in @font-face as a data: URL, or convert the text to paths")
        }
    }

    private static let svgInEmail = Rule(
        "svg-in-email", .error, why: "Gmail and Outlook show no SVG animation, and often no SVG at all."
    ) { model, report in
        guard model.destination == .email else { return }
        for root in model.roots {
            report(
                at: root.offset, "most mail clients do not play SVG",
                hint: "send a GIF in its place; 'glyphcast email' makes one from a text")
        }
    }
}
