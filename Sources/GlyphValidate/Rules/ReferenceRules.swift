import GlyphMarkup
import GlyphSupport

/// Ids, and what points at them.
extension Rule {
    static let references = [danglingReference, wrongTarget, duplicateID]

    private static let danglingReference = Rule(
        "dangling-reference", .error,
        why:
            "A url(#…), href or mpath that names nothing leaves a shape unpainted, undrawn or unmoved. With a fallback colour it is a warning."
    ) { document, report in
        for reference in document.references {
            let owner = reference.owners.first?.name ?? ""
            let outcome =
                reference.property != "href"
                ? "the \(reference.property) is lost"
                : SMILAnimation.elementNames.contains(owner) || owner == "mpath"
                    ? "nothing moves" : "<\(owner)> has no effect"
            guard let id = reference.address.fragment else {
                if document.ids[reference.address] != nil, owner != "image" {
                    report(
                        at: reference.offset, "\(reference.address.quoted) names a file, so \(outcome)",
                        hint: "write '#\(reference.address)'")
                }
                continue
            }
            if let target = document.ids[id] {
                guard owner == "mpath",
                    !["path", "circle", "ellipse", "rect", "line", "polyline", "polygon"].contains(
                        target.name)
                else { continue }
                report(
                    at: reference.offset, "\(id.quoted) is a <\(target.name)>, so \(outcome)",
                    hint: "name a <path>")
            } else {
                report(
                    at: reference.offset, "no element has the id \(id.quoted), so \(outcome)",
                    hint: report.suggestion(for: id, in: Array(document.ids.keys), prefix: "#")
                        ?? "add the element, or remove the reference",
                    isHarmless: reference.hasFallback || document.hasScript)
            }
        }
    }

    private static let wrongTarget = Rule(
        "ambiguous-href", .error,
        why:
            "An href reaches the first element with its id. One meant for a later element of that id moves or draws the wrong thing."
    ) { document, report in
        let repeats = document.repeatedIDs
        for reference in document.references where reference.property == "href" {
            guard let id = reference.address.fragment, let first = document.ids[id],
                let later = repeats[id]?.first,
                let owner = reference.owners.first
            else { continue }
            // Between twins, or before the second is even defined, a reference gets what it meant.
            let areTwins =
                first.attributes.map(\.value) == later.attributes.map(\.value)
                && first.children.count == later.children.count
            guard SMILAnimation.elementNames.contains(owner.name) || !areTwins && owner.index > later.index
            else { continue }
            let hint = "give each element an id of its own"
            report(
                at: reference.offset,
                "several elements have the id \(id.quoted), and this href reaches only the first", hint: hint)
            report(
                at: later.offset,
                "an earlier <\(first.name)> has the id \(id.quoted) too, so no href reaches this element",
                hint: hint)
        }
    }

    private static let duplicateID = Rule(
        "duplicate-id", .warning, why: "References reach only the first element with an id."
    ) { document, report in
        for (id, elements) in document.repeatedIDs {
            for element in elements {
                report(
                    at: element.offset, "the id \(id.quoted) is already taken", hint: "rename or remove it")
            }
        }
    }
}

extension Document {
    /// The elements whose id an earlier one has.
    fileprivate var repeatedIDs: [String: [SourceElement]] {
        Dictionary(
            grouping: elements.filter { element in
                element["id"].map { !$0.isEmpty && ids[$0] !== element } ?? false
            }
        ) { $0["id"] ?? "" }
    }
}
