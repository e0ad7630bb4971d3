import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// Faults that keep a file from loading at all.
extension Rule {
    static let loadingRules = [
        unreadable, notWellFormed, htmlEntity, undeclaredPrefix, overLimit, missingNamespace, loadsInSome,
        faultyDirective,
    ]

    /// The validator reports this itself, before there is a model to check.
    package static let unreadable = Rule(
        "unreadable", .error,
        why:
            "A file that is missing, damaged gzip, or past 64 MB even when unpacked, or a page past 16 MB, cannot be judged.",
        check: { _, _ in })

    private static let notWellFormed = Rule(
        "not-well-formed", .error,
        why: "An SVG file is XML. At its first error a browser gives up and shows a broken image."
    ) { model, report in
        guard let failure = model.markup.failure, [.malformed, .lateDeclaration].contains(failure.kind) else {
            return
        }
        let hint =
            failure.kind == .lateDeclaration
            ? "remove everything before <?xml, even a blank line"
            : "close every tag, quote every value, and write & as &amp; and < as &lt;"
        report(at: failure.offset, "the file does not load: \(failure.message)", hint: hint)
    }

    private static let htmlEntity = Rule(
        "html-entity", .error,
        why:
            "XML has only five named entities. One of HTML's, such as &nbsp;, stops the file from loading, even with SVG's DOCTYPE."
    ) { model, report in
        guard let failure = model.markup.failure, failure.kind == .undefinedEntity else { return }
        let entity = failure.message
        let numbers = NumericReferences.text(forEntity: entity)
        report(
            at: failure.offset, "&\(entity); is not defined in XML, so the file does not load",
            hint: numbers.map { "write \($0)" } ?? "write the character itself, or its number as in &#169;",
            isHarmless: model.hasUnknownPage && numbers != nil,
            fix: numbers.map { _ in
                .edits(NumericReferences.edits(in: model.markup.source, from: failure.offset))
            })
    }

    /// The prefixes that mean the same in every file.
    private static let namespacesByPrefix = [
        "xlink": "http://www.w3.org/1999/xlink", "svg": svgNamespace, "xhtml": "http://www.w3.org/1999/xhtml",
        "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "dc": "http://purl.org/dc/elements/1.1/",
        "cc": "http://creativecommons.org/ns#", "inkscape": "http://www.inkscape.org/namespaces/inkscape",
        "sodipodi": "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
        "sketch": "http://www.bohemiancoding.com/sketch/ns",
        "serif": "http://www.serif.com/",
    ]
    private static let svgNamespace = "http://www.w3.org/2000/svg"

    private static let undeclaredPrefix = Rule(
        "undeclared-prefix", .error,
        why: "A prefix such as xlink: must be declared, or the file does not load."
    ) { model, report in
        guard let failure = model.markup.failure, failure.kind == .undeclaredPrefix else { return }
        let prefix = failure.message
        let namespace = namespacesByPrefix[prefix]
        let rootOffset = model.markup.elements.first?.offset ?? failure.offset
        report(
            at: failure.offset, "the prefix \(prefix.quoted) is not declared, so the file does not load",
            hint: namespace.map { #"add xmlns:\#(prefix)="\#($0)" to <svg>"# }
                ?? "declare it on <svg>, or remove what uses it",
            isHarmless: model.hasUnknownPage,
            fix: namespace.map { .addAttributes(["xmlns:" + prefix: $0], toTagAt: rootOffset) })
    }

    private static let overLimit = Rule(
        "over-limit", .error,
        why:
            "These are refused: nesting past 256 levels (512 in a page), over 1,000 attributes on an element, entities that grow a file tenfold, and, in a file with entities, one value past 10 MB. Styles that would take too long to follow get a warning."
    ) { model, report in
        if model.budget.isSpent {
            report(
                at: model.roots.first?.offset ?? 0,
                "the styles are too intricate to follow, so what they play is not checked",
                hint: "use fewer rules, keyframes or animated elements", isHarmless: true)
        }
        guard let failure = model.markup.failure, failure.kind == .overLimit else { return }
        report(at: failure.offset, failure.message, hint: "simplify the file")
    }

    private static let missingNamespace = Rule(
        "missing-namespace", .error,
        why:
            "A file whose root is not <svg> in the SVG namespace is no image. Only an HTML page supplies the namespace."
    ) { model, report in
        guard let root = model.roots.first else { return }
        let hasNamespace = root.namespace == .svg || model.destination == .inline
        if root.name == "svg", hasNamespace { return }
        report(
            at: root.offset,
            "the root is not <svg> in the SVG namespace, so the file does not load as an image",
            hint: #"start it with <svg xmlns="\#(svgNamespace)">"#, fix: fix(ofRoot: root, in: model.markup))
    }

    private static func fix(ofRoot root: SourceElement, in markup: SourceDocument) -> Fix? {
        guard root.name == "svg" else {
            return root.name.asciiLowercased == "svg" ? .renameElement(root, to: "svg") : nil
        }
        guard markup.startTag(of: root)?.name.count == root.name.utf8.count else { return nil }
        guard let place = markup.place(of: "xmlns", in: root) else {
            return .addAttributes(["xmlns": svgNamespace], toTagAt: root.offset)
        }
        // Any other namespace may be meant.
        let given = markup.source[place.value].trimmedText.asciiLowercased
        let isSlip = given.isEmpty || (given.contains("w3.org") && given.contains("svg"))
        return isSlip ? .edits([Edit(place.value, svgNamespace)]) : nil
    }

    private static let loadsInSome = Rule(
        "loads-in-some-browsers", .warning,
        why:
            "Chromium loads no image in an encoding such as Latin-1 or Shift_JIS, and WebKit none with a namespace whose name is not a URI."
    ) { model, report in
        guard model.markup.failure == nil, model.destination != .inline else { return }
        if case .legacy(let label, _) = model.markup.savedForm {
            report(
                at: 0, "the file is in \(label.quoted), so Chromium does not load it in an <img>",
                hint: "save it as UTF-8, and declare that")
        }
        for offset in model.markup.oddNamespaces {
            report(
                at: offset, "the name of a namespace is not a URI, so WebKit does not load the file",
                hint: "percent-encode its spaces and its letters outside ASCII")
        }
    }

    private static let faultyDirective = Rule(
        "unknown-rule", .warning, why: "A glyphcast-ignore comment switches off only the rules that it names."
    ) { model, report in
        let names = Rule.all.map(\.name)
        for directive in model.directives.all {
            if directive.ruleNames.isEmpty {
                report(
                    at: directive.offset, "this comment names no rule", hint: "name the rules to leave out")
            }
            for name in directive.ruleNames where !names.contains(name) {
                report(
                    at: directive.offset, "there is no rule \(name.quoted)",
                    hint: report.suggestion(for: name, in: names) ?? "remove it, or put a reason in brackets")
            }
        }
    }
}
