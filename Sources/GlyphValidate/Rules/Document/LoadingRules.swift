import GlyphSupport

/// Faults that keep a file from loading at all.
extension Rule {
    static let loadingRules = [
        unreadable, notWellFormed, htmlEntity, undeclaredPrefix, overLimit, missingNamespace,
    ]

    /// The validator reports this itself, before there is a model to check.
    static let unreadable = Rule(
        "unreadable", .error,
        why: "A file that is missing, damaged gzip, or past 64 MB even when unpacked, cannot be judged.",
        check: { _, _ in })

    private static let notWellFormed = Rule(
        "not-well-formed", .error,
        why: "An SVG file is XML. At its first error a browser gives up and shows a broken image."
    ) { model, report in
        guard let failure = model.markup.failure, failure.kind == .malformed else { return }
        let isLateDeclaration = failure.message.hasPrefix("XML or text declaration")
        let hint =
            isLateDeclaration
            ? "remove everything before <?xml, even a blank line"
            : "close every tag, quote every value, and write & as &amp; and < as &lt;"
        report(at: failure.offset, "the file does not load: \(failure.message)", hint: hint)
    }

    private static let htmlEntity = Rule(
        "html-entity", .error,
        why:
            "XML has only five named entities. One of HTML's, such as &nbsp;, stops the file from loading, even with a DOCTYPE."
    ) { model, report in
        guard let failure = model.markup.failure, failure.kind == .undefinedEntity else { return }
        let entity = failure.message
        let hint =
            entity == "nbsp" ? "write &#160;" : "write the character itself, or its number as in &#169;"
        report(at: failure.offset, "&\(entity); is not defined in XML, so the file does not load", hint: hint)
    }

    private static let undeclaredPrefix = Rule(
        "undeclared-prefix", .error,
        why: "A prefix such as xlink: must be declared, or the file does not load."
    ) { model, report in
        guard let failure = model.markup.failure, failure.kind == .undeclaredPrefix else { return }
        let prefix = failure.message
        let hint =
            prefix == "xlink"
            ? #"add xmlns:xlink="http://www.w3.org/1999/xlink" to <svg>"#
            : "declare it on <svg>, or remove what uses it"
        report(
            at: failure.offset, "the prefix \(prefix.quoted) is not declared, so the file does not load",
            hint: hint)
    }

    private static let overLimit = Rule(
        "over-limit", .error,
        why:
            "These are refused: nesting past 256 levels, over 1,000 attributes on an element, entities that grow a file tenfold, and, in a file with entities, one value past 10 MB. Styles that would take too long to follow get a warning."
    ) { model, report in
        if model.budget.isSpent {
            report(
                at: model.root?.offset ?? 0,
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
        guard let root = model.root else { return }
        let hasNamespace = root.namespace == .svg || model.destination == .inline
        if root.name == "svg", hasNamespace { return }
        report(
            at: root.offset,
            "the root is not <svg> in the SVG namespace, so the file does not load as an image",
            hint: #"start it with <svg xmlns="http://www.w3.org/2000/svg">"#)
    }
}
