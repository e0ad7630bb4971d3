import GlyphSupport

/// Faults that keep a file from loading at all.
extension Rule {
    static let loading = [
        unreadable, notWellFormed, htmlEntity, undeclaredPrefix, overLimit, missingNamespace,
    ]

    /// The validator reports this itself, before there is a document to check.
    static let unreadable = Rule(
        "unreadable", .error,
        why: "A file that is missing, damaged gzip, or past 64 MB even when unpacked, cannot be judged."
    ) { (_: Document, _) in }

    private static let notWellFormed = Rule(
        "not-well-formed", .error,
        why: "An SVG file is XML. At its first error a browser gives up and shows a broken image."
    ) { document, report in
        guard let failure = document.markup.failure, failure.kind == .malformed else { return }
        let hint =
            failure.message.hasPrefix("XML or text declaration")
            ? "remove everything before <?xml, even a blank line"
            : "close every tag, quote every value, and write & as &amp; and < as &lt;"
        report(at: failure.offset, "the file does not load: \(failure.message)", hint: hint)
    }

    private static let htmlEntity = Rule(
        "html-entity", .error,
        why:
            "XML has only five named entities. One of HTML's, such as &nbsp;, stops the file from loading, even with a DOCTYPE."
    ) { document, report in
        guard let failure = document.markup.failure, failure.kind == .undefinedEntity else { return }
        report(
            at: failure.offset, "&\(failure.message); is not defined in XML, so the file does not load",
            hint: failure.message == "nbsp"
                ? "write &#160;" : "write the character itself, or its number as in &#169;")
    }

    private static let undeclaredPrefix = Rule(
        "undeclared-prefix", .error,
        why: "A prefix such as xlink: must be declared, or the file does not load."
    ) { document, report in
        guard let failure = document.markup.failure, failure.kind == .undeclaredPrefix else { return }
        let hint =
            failure.message == "xlink"
            ? #"add xmlns:xlink="http://www.w3.org/1999/xlink" to <svg>"#
            : "declare it on <svg>, or remove what uses it"
        report(
            at: failure.offset,
            "the prefix \(failure.message.quoted) is not declared, so the file does not load", hint: hint)
    }

    private static let overLimit = Rule(
        "over-limit", .error,
        why:
            "These are refused: nesting past 256 levels, over 1,000 attributes on an element, entities that grow a file tenfold, and, in a file with entities, one value past 10 MB. Styles that would take too long to follow get a warning."
    ) { document, report in
        if document.budget.isSpent {
            report(
                at: document.root?.offset ?? 0,
                "the styles are too intricate to follow, so what they play is not checked",
                hint: "use fewer rules, keyframes or animated elements", isHarmless: true)
        }
        guard let failure = document.markup.failure, failure.kind == .overLimit else { return }
        report(at: failure.offset, failure.message, hint: "simplify the file")
    }

    private static let missingNamespace = Rule(
        "missing-namespace", .error,
        why:
            "A file whose root is not <svg> in the SVG namespace is no image. Only an HTML page supplies the namespace."
    ) { document, report in
        guard let root = document.root,
            root.name != "svg" || root.namespace != .svg && document.destination != .inline
        else { return }
        report(
            at: root.offset,
            "the root is not <svg> in the SVG namespace, so the file does not load as an image",
            hint: #"start it with <svg xmlns="http://www.w3.org/2000/svg">"#)
    }
}
