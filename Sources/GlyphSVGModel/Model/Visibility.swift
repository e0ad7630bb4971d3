import GlyphMarkup

/// Which elements can be seen in one scenario.
package final class Visibility {
    /// These draw nothing themselves. What is in them shows only through a reference.
    private static let resourceElements = Vocabulary.words(
        "defs symbol linearGradient radialGradient pattern filter mask clipPath marker")
    /// How many parents and references are followed from one element, which bounds the recursion.
    private static let maxDepth = 300

    /// The model keeps one of these.
    private unowned let model: SVGModel
    private let scenario: Scenario
    /// By element index, the answers so far.
    private var answers: [Bool?]

    /// The elements that refer to each id.
    private lazy var referrersByID: [String: [SourceElement]] = {
        var referrers: [String: [SourceElement]] = [:]
        for reference in model.references {
            guard let id = reference.address.fragmentID else { continue }
            referrers[id, default: []] += reference.owners
        }
        return referrers
    }()

    init(_ model: SVGModel, in scenario: Scenario) {
        self.model = model
        self.scenario = scenario
        answers = Array(repeating: nil, count: model.markup.elements.count)
    }

    package func isShown(_ element: SourceElement, depth: Int = 0) -> Bool {
        if let answer = answers[element.index] { return answer }
        guard depth < Self.maxDepth else { return false }
        // A loop of references that comes back to this element finds this answer, and so ends.
        answers[element.index] = false
        guard !isHidden(element) else { return false }
        let answer = isShownByReference(element, depth: depth) || isShownInPlace(element, depth: depth)
        answers[element.index] = answer
        return answer
    }

    package func referrers(to element: SourceElement) -> [SourceElement] {
        guard !referrersByID.isEmpty, let id = element["id"] else { return [] }
        return referrersByID[id] ?? []
    }

    private func isShownByReference(_ element: SourceElement, depth: Int) -> Bool {
        // The href of an animation names its target, and does not draw it.
        referrers(to: element).contains { !$0.isSMILAnimation && isShown($0, depth: depth + 1) }
    }

    private func isShownInPlace(_ element: SourceElement, depth: Int) -> Bool {
        if Self.resourceElements.contains(element.name) { return false }
        guard let parent = element.parent else { return true }
        return isShown(parent, depth: depth + 1)
    }

    private func isHidden(_ element: SourceElement) -> Bool {
        let cascade = model.cascade
        if cascade.value("display", on: element, in: scenario)?.first?.keyword == "none" { return true }
        // An animation can undo the other ways of hiding,
        // so they count only if they are special to this scenario.
        return ["visibility", "opacity"].contains { property in
            guard let winner = cascade.winner(property, on: element, in: scenario) else { return false }
            let isSpecialToScenario = winner !== cascade.winner(property, on: element, in: .usual)
            return isSpecialToScenario && ["hidden", "0"].contains(winner.value.spelling)
        }
    }
}
