import GlyphSupport

/// What works in some places and not in others.
extension Rule {
    static let destinations = [script, trigger, outsideFile, fontNotEmbedded, unscopedName, svgInEmail]

    private static let script = Rule(
        "script", .warning, why: "Scripts and event handlers do not run in an <img>."
    ) { document, report in
        guard document.destination != .inline else { return }
        for element in document.elements {
            let handler = element.attributes.first { $0.namespace == .none && $0.name.hasPrefix("on") }?.name
            guard let what = element.name == "script" ? "<script>" : handler else { continue }
            report(
                at: element.offset, "\(what) does not run in an <img>",
                hint: "use CSS or SMIL, or paste the SVG into the page")
        }
    }

    private static let trigger = Rule(
        "trigger", .warning,
        why: "An <img> gets no clicks, hovers or focus, so an animation that waits for one never starts."
    ) { document, report in
        guard document.destination != .inline else { return }
        let hint = "start it on load, or paste the SVG into the page"
        for animation in document.smil where !animation.begins.isEmpty {
            let waits = animation.begins.allSatisfy { entry in
                switch entry.condition {
                case .event(_, let name, _):
                    Vocabulary.events.contains(name) && !name.lowercased().hasSuffix("load")
                case .indefinite: true
                default: false
                }
            }
            if waits {
                report(
                    at: animation.element.offset,
                    "this waits for \(animation.begins[0].text.quoted), which never comes in an <img>",
                    hint: hint)
            }
        }
        let sources = Set(document.animations.map(\.source.offset))
        for rule in document.sheet.rules
        where rule.declarations.contains(where: { sources.contains($0.offset) }) {
            guard
                rule.selectors?.allSatisfy({
                    $0.contains { if case .interaction = $0 { true } else { false } }
                }) == true
            else { continue }
            report(
                at: rule.offset,
                "\(rule.prelude.spelling.quoted) never matches in an <img>, so its animation never starts",
                hint: hint)
        }
    }

    private static let outsideFile = Rule(
        "outside-file", .warning,
        why: "An SVG in an <img> may load no other file: no image, font or style sheet."
    ) { document, report in
        guard document.destination != .inline, document.root != nil else { return }
        let requests =
            document.markup.outsideRequests + document.sheet.imports.map { ($0.offset, "an @import") }
            + document.references.filter { $0.isOutside && $0.owners.first?.name != "script" }.map {
                ($0.offset, $0.address.quoted)
            }
            + document.markup.elements.filter { $0.namespace == .other }.compactMap { element in
                let address =
                    element.name == "link" ? element["href"] : element.name == "img" ? element["src"] : nil
                return address.flatMap { $0.hasPrefix("data:") ? nil : (element.offset, $0.quoted) }
            }
        for (offset, what) in requests {
            report(
                at: offset, "\(what) is not fetched inside an <img>",
                hint: "put it in the file, as a data: URL if need be")
        }
    }

    private static let fontNotEmbedded = Rule(
        "font-not-embedded", .warning,
        why:
            "A font that is named but not embedded shows only where it is installed. Inline, the page may supply it."
    ) { document, report in
        guard document.destination != .inline, !document.hasOutsideStyles,
            !document.budget.isSpent
        else { return }
        for element in document.elements
        where !element.text.isEmpty && ["text", "tspan", "textPath"].contains(element.name) {
            guard let (name, offset) = document.lettering.family(of: element),
                !Vocabulary.genericFamilies.contains(name.lowercased()),
                !document.lettering.declaredFamilies.contains(name.lowercased())
            else { continue }
            report(
                at: offset, "the font \(name.quoted) is not embedded, so most viewers get another",
                hint: "embed it in @font-face as a data: URL, or convert the text to paths")
        }
    }

    private static let unscopedName = Rule(
        "unscoped-name", .warning,
        why:
            "Inline, an SVG's styles, keyframes and ids belong to the whole page. Common names restyle it, and clash with other pictures."
    ) { document, report in
        guard document.destination == .inline else { return }
        func isDistinctive(_ name: String) -> Bool {
            let hasMark =
                name.dropLast().contains(where: \.isNumber)
                || name.count >= 10 && name.contains { $0 == "-" || $0 == "_" }
            return name.count >= 6 && hasMark || name.count >= 16
        }
        let hint = "give it a prefix that is unique to this picture"
        for rule in document.sheet.rules {
            let isScoped = rule.selectors?.allSatisfy { selector in
                selector.contains { test in
                    switch test {
                    case .id(let name), .class(let name), .attribute(_, _, let name, _): isDistinctive(name)
                    default: false
                    }
                }
            }
            if isScoped == false {
                report(
                    at: rule.offset, "\(rule.prelude.spelling.quoted) can match other parts of the page",
                    hint: hint)
            }
        }
        for (name, rules) in document.sheet.keyframes where !isDistinctive(name) {
            report(at: rules[0].offset, "the page may have other keyframes called \(name.quoted)", hint: hint)
        }
        for id in document.references.compactMap(\.address.fragment) where !isDistinctive(id) {
            if let element = document.ids[id] {
                report(at: element.offset, "the page may have another id \(id.quoted)", hint: hint)
            }
        }
    }

    private static let svgInEmail = Rule(
        "svg-in-email", .error, why: "Gmail and Outlook show no SVG animation, and often no SVG at all."
    ) { document, report in
        guard document.destination == .email, let root = document.root else { return }
        report(
            at: root.offset, "most mail clients do not play SVG",
            hint: "send a GIF; 'glyphcast email' makes one")
    }
}
