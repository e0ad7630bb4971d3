import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// Ids, and what points at them.
extension Rule {
    static let referenceRules = [danglingReference, ambiguousHref, duplicateID]

    private static let ambiguousHref = Rule(
        "ambiguous-href", .error,
        why:
            "An href reaches the first element with its id. One meant for a later element of that id moves or draws the wrong thing."
    ) { model, report in
        let duplicates = duplicatesByID(in: model)
        for reference in model.references where reference.property == "href" {
            guard let id = reference.address.fragmentID, let owner = reference.owners.first else { continue }
            guard let first = model.elementsByID[id], let second = duplicates[id]?.first else { continue }
            guard hrefMayMean(second, insteadOf: first, on: owner) else { continue }
            let hint = "give each element an id of its own"
            report(
                at: reference.offset,
                "several elements have the id \(id.quoted), and this href reaches only the first", hint: hint)
            report(
                at: second.offset,
                "an earlier <\(first.name)> has the id \(id.quoted) too, so no href reaches this element",
                hint: hint)
        }
    }

    private static func hrefMayMean(
        _ second: SourceElement, insteadOf first: SourceElement, on owner: SourceElement
    ) -> Bool {
        // An href that comes before the second element surely means the first.
        guard owner.index > second.index else { return false }
        if owner.isSMILAnimation { return true }
        // If the two look alike, it does not matter which is drawn.
        let haveSameAttributes = first.attributes.map(\.value) == second.attributes.map(\.value)
        let lookAlike = haveSameAttributes && first.children.count == second.children.count
        return !lookAlike
    }

    static let duplicateID = Rule(
        "duplicate-id", .warning, why: "References reach only the first element with an id."
    ) { model, report in
        for (id, elements) in duplicatesByID(in: model) {
            for element in elements {
                report(
                    at: element.offset, "the id \(id.quoted) is already taken", hint: "rename or remove it")
            }
        }
    }

    /// For each id that is repeated within one picture, the elements that have it after the first.
    private static func duplicatesByID(in model: SVGModel) -> [String: [SourceElement]] {
        var duplicates: [String: [SourceElement]] = [:]
        for element in model.elements {
            guard let id = element["id"], !id.isEmpty else { continue }
            guard let first = model.elementsByID[id], first !== element else { continue }
            if model.root(at: first.offset) === model.root(at: element.offset) {
                duplicates[id, default: []].append(element)
            }
        }
        return duplicates
    }
}
