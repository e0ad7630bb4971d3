import GlyphMarkup
import GlyphSupport

/// Ids, and what points at them.
extension Rule {
    static let referenceRules = [danglingReference, ambiguousHref, duplicateID]

    private static let danglingReference = Rule(
        "dangling-reference", .error,
        why:
            "A url(#…), href or mpath that names nothing leaves a shape unpainted, undrawn or unmoved. With a fallback colour it is a warning."
    ) { model, report in
        for reference in model.references {
            if let id = reference.address.fragmentID {
                checkTarget(of: reference, id: id, in: model, report: report)
                continue
            }
            // The address of an image is meant as a file, even if an id happens to match it.
            let lacksHash = model.elementsByID[reference.address] != nil && reference.ownerName != "image"
            guard lacksHash else { continue }
            report(
                at: reference.offset,
                "\(reference.address.quoted) names a file, so \(reference.outcomeIfBroken)",
                hint: "write '#\(reference.address)'")
        }
    }

    private static func checkTarget(of reference: Reference, id: String, in model: SVGModel, report: Report) {
        guard let target = model.elementsByID[id] else {
            let suggestion = report.suggestion(for: id, in: Array(model.elementsByID.keys), prefix: "#")
            report(
                at: reference.offset, "no element has the id \(id.quoted), so \(reference.outcomeIfBroken)",
                hint: suggestion ?? "add the element, or remove the reference",
                isHarmless: reference.hasFallback || model.hasScript)
            return
        }
        guard reference.ownerName == "mpath", !Vocabulary.shapeElements.contains(target.name) else { return }
        report(
            at: reference.offset, "\(id.quoted) is a <\(target.name)>, so \(reference.outcomeIfBroken)",
            hint: "name a <path>")
    }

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
        if owner.isSMILAnimation { return true }
        // An href that comes before the second element surely means the first.
        guard owner.index > second.index else { return false }
        // If the two look alike, it does not matter which is drawn.
        let haveSameAttributes = first.attributes.map(\.value) == second.attributes.map(\.value)
        let lookAlike = haveSameAttributes && first.children.count == second.children.count
        return !lookAlike
    }

    private static let duplicateID = Rule(
        "duplicate-id", .warning, why: "References reach only the first element with an id."
    ) { model, report in
        for (id, elements) in duplicatesByID(in: model) {
            for element in elements {
                report(
                    at: element.offset, "the id \(id.quoted) is already taken", hint: "rename or remove it")
            }
        }
    }

    /// For each id that is repeated, the elements that have it after the first.
    private static func duplicatesByID(in model: SVGModel) -> [String: [SourceElement]] {
        var duplicates: [String: [SourceElement]] = [:]
        for element in model.elements {
            guard let id = element["id"], !id.isEmpty else { continue }
            if model.elementsByID[id] !== element { duplicates[id, default: []].append(element) }
        }
        return duplicates
    }
}

extension Reference {
    fileprivate var ownerName: String { owners.first?.name ?? "" }

    /// What a viewer sees if it leads nowhere, as the end of a sentence.
    fileprivate var outcomeIfBroken: String {
        guard property == "href" else { return "the \(property) is lost" }
        let drivesAnimation = Vocabulary.animationElements.contains(ownerName) || ownerName == "mpath"
        return drivesAnimation ? "nothing moves" : "<\(ownerName)> has no effect"
    }
}
