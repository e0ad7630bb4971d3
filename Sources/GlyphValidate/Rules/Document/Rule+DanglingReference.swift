import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

extension Rule {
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
