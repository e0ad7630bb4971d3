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

    static let danglingReference = Rule(
        "dangling-reference", .error,
        why:
            "A url(#…), href or mpath that names nothing leaves a shape unpainted, undrawn or unmoved. Where all is still drawn, it is a warning."
    ) { model, report in
        for reference in model.references {
            guard let id = reference.address.fragmentID else {
                // The address of an image is meant as a file, even if an id happens to match it.
                guard model.elementsByID[reference.address] != nil, reference.ownerName != "image" else {
                    continue
                }
                report(
                    at: reference.offset,
                    "\(reference.address.quoted) names a file, so \(reference.outcomeIfBroken)",
                    hint: "write '#\(reference.address)'", isHarmless: !reference.isNeeded(in: model))
                continue
            }
            if let target = model.elementsByID[id] {
                guard reference.ownerName == "mpath", !Vocabulary.shapeElements.contains(target.name) else {
                    continue
                }
                report(
                    at: reference.offset,
                    "\(id.quoted) is a <\(target.name)>, so \(reference.outcomeIfBroken)",
                    hint: "name a <path>")
                continue
            }
            let mayComeLater = model.hasScript || model.isPartOfMore
            let rightID = mayComeLater ? nil : report.otherCase(of: id, in: model.elementsByID.keys)
            report(
                at: reference.offset, "no element has the id \(id.quoted), so \(reference.outcomeIfBroken)",
                hint: report.suggestion(for: id, in: Array(model.elementsByID.keys), prefix: "#")
                    ?? "add the element, or remove the reference",
                isHarmless: mayComeLater || !reference.isNeeded(in: model),
                fix: rightID.map { reference.fix(naming: $0) })
        }
    }
}

extension Reference {
    /// These take from the element that they name only what they lack.
    private static let inheritingElements = ["linearGradient", "radialGradient", "pattern", "filter"]

    fileprivate var ownerName: String { owners.first?.name ?? "" }

    private var drivesAnimation: Bool {
        owners.first?.isSMILAnimation == true || ownerName == "mpath"
    }

    /// What a viewer sees if it leads nowhere, as the end of a sentence.
    fileprivate var outcomeIfBroken: String {
        guard property == "href" else { return "the \(property) is lost" }
        if drivesAnimation { return "nothing moves" }
        return ownerCanDoWithout ? "the href does nothing" : "<\(ownerName)> has no effect"
    }

    /// Whether anything goes undrawn or unmoved without it. A lost clip, mask, filter or marker leaves its shape in sight.
    fileprivate func isNeeded(in model: SVGModel) -> Bool {
        guard property == "href" else {
            return Vocabulary.paintProperties.contains(property) && !hasFallback
                && owners.contains { paints($0, in: model) }
        }
        return !ownerCanDoWithout && (drivesAnimation || owners.contains { model.visibility.isShown($0) })
    }

    private var ownerCanDoWithout: Bool {
        guard let owner = owners.first else { return true }
        if Self.inheritingElements.contains(owner.name) { return !owner.children.isEmpty }
        if owner.name == "textPath" { return owner["path"] != nil }
        if owner.name == "mpath" { return owner.parent?["path"] != nil }
        return Vocabulary.attributesByElement[owner.name]?.contains("href") != true
    }

    /// Whether it wins on one of its owners, and reaches a shape from there.
    private func paints(_ owner: SourceElement, in model: SVGModel) -> Bool {
        if let winner = model.cascade.winner(property, on: owner, in: .possible), winner.offset != offset {
            return false
        }
        func reachesShape(from element: SourceElement) -> Bool {
            guard ["svg", "g", "a", "switch", "symbol"].contains(element.name) else {
                return !element.isSMILAnimation && model.visibility.isShown(element)
            }
            return element.children.contains {
                model.cascade.value(property, on: $0) == nil && reachesShape(from: $0)
            }
        }
        return reachesShape(from: owner)
    }

    fileprivate func fix(naming id: String) -> Fix {
        guard let owner = owners.first, owner.offset == offset else {
            return .replace(address, near: offset, with: "#" + id)
        }
        return .reword(attribute: property, of: owner, from: address, to: "#" + id)
    }
}
