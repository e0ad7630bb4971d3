import GlyphMarkup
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

    static let outsideFile = Rule(
        "outside-file", .warning,
        why: "An SVG in an <img> may load no other file: no image, font or style sheet."
    ) { model, report in
        guard model.destination != .inline, !model.roots.isEmpty else { return }
        func reportRequest(for file: String, at offset: Int) {
            report(
                at: offset, "\(file) is not fetched inside an <img>",
                hint: "put it in the file, as a data: URL if need be")
        }
        for request in model.markup.outsideRequests { reportRequest(for: request.what, at: request.offset) }
        for keyword in model.sheet.imports { reportRequest(for: "an @import", at: keyword.offset) }
        // The href of a <script> is left to the script rule.
        for reference in model.references
        where reference.isOutside && reference.owners.first?.name != "script" {
            reportRequest(for: reference.address.quoted, at: reference.offset)
        }
        for element in model.markup.elements where element.namespace == .other {
            guard let address = addressLoaded(byHTML: element), !address.hasPrefix("data:") else { continue }
            reportRequest(for: address.quoted, at: element.offset)
        }
    }

    private static func addressLoaded(byHTML element: SourceElement) -> String? {
        switch element.name {
        case "link": element["href"]
        case "img": element["src"]
        default: nil
        }
    }

    static let trigger = Rule(
        "trigger", .warning,
        why: "An <img> gets no clicks, hovers or focus, so an animation that waits for one never starts."
    ) { model, report in
        guard model.destination != .inline else { return }
        let hint = "start it on load, or paste the SVG into the page"
        for animation in model.smilAnimations {
            guard let first = animation.begins.first else { continue }
            guard animation.begins.allSatisfy({ needsInteraction($0.condition) }) else { continue }
            report(
                at: animation.element.offset,
                "this waits for \(first.text.quoted), which never comes in an <img>",
                hint: hint)
        }
        let animationOffsets = Set(model.cssAnimations.map(\.source.offset))
        for rule in model.sheet.rules {
            let startsAnimation = rule.declarations.contains { animationOffsets.contains($0.offset) }
            guard startsAnimation, let selectors = rule.selectors else { continue }
            guard selectors.allSatisfy({ needsInteraction($0) }) else { continue }
            report(
                at: rule.offset,
                "\(rule.prelude.spelling.quoted) never matches in an <img>, so its animation never starts",
                hint: hint)
        }
    }

    private static func needsInteraction(_ condition: TimeCondition) -> Bool {
        switch condition {
        case .event(_, let name, _):
            let isLoad = name.lowercased().hasSuffix("load")
            return !isLoad && Vocabulary.events.contains(name)
        case .indefinite:
            return true
        case .offset, .syncbase, .malformed:
            return false
        }
    }

    private static func needsInteraction(_ selector: Selector) -> Bool {
        selector.contains { test in
            guard case .interaction = test else { return false }
            return true
        }
    }

    static let unscopedName = Rule(
        "unscoped-name", .warning,
        why:
            "Inline, an SVG's styles, keyframes and ids belong to the whole page. Common names restyle it, and clash with other pictures."
    ) { model, report in
        guard model.hasUnknownPage else { return }
        let hint = "give it a prefix that is unique to this picture"
        for rule in model.sheet.rules {
            guard let selectors = rule.selectors, !selectors.allSatisfy(isScoped) else { continue }
            report(
                at: rule.offset, "\(rule.prelude.spelling.quoted) can match other parts of the page",
                hint: hint)
        }
        for (name, rules) in model.sheet.keyframes where !isDistinctive(name) {
            report(at: rules[0].offset, "the page may have other keyframes called \(name.quoted)", hint: hint)
        }
        for id in model.references.compactMap(\.address.fragmentID) where !isDistinctive(id) {
            guard let element = model.elementsByID[id] else { continue }
            report(at: element.offset, "the page may have another id \(id.quoted)", hint: hint)
        }
    }

    /// The least length at which a name of each kind is unlikely to be used elsewhere on a page.
    private enum DistinctiveLength {
        static let withInnerDigit = 6
        static let withSeparator = 10
        static let plain = 16
    }

    /// Whether the selector asks for a name that only this picture is likely to have.
    static func isScoped(_ selector: Selector) -> Bool {
        selector.contains { test in
            switch test {
            case .id(let name), .class(let name): isDistinctive(name)
            case .attribute(let attribute): isDistinctive(attribute.value)
            default: false
            }
        }
    }

    private static func isDistinctive(_ name: String) -> Bool {
        // A digit inside a name suggests a hash. One at the end, as in "layer1", is only a count.
        if name.dropLast().contains(where: \.isNumber) {
            return name.count >= DistinctiveLength.withInnerDigit
        }
        if name.contains(where: { $0 == "-" || $0 == "_" }) {
            return name.count >= DistinctiveLength.withSeparator
        }
        return name.count >= DistinctiveLength.plain
    }
}
