import GlyphMarkup

/// Which elements can be seen in one scenario.
final class Visibility {
    private let document: Document
    private let scenario: Scenario
    private var known: [Bool?]
    /// The elements that refer to each id.
    private lazy var users = document.references.reduce(into: [String: [SourceElement]]()) {
        users, reference in
        if let id = reference.address.fragment { users[id, default: []] += reference.owners }
    }

    /// These draw nothing themselves. What is in them shows only through a reference.
    private static let resources = Vocabulary.words(
        "defs symbol linearGradient radialGradient pattern filter mask clipPath marker")

    init(_ document: Document, in scenario: Scenario) {
        (self.document, self.scenario) = (document, scenario)
        known = Array(repeating: nil, count: document.markup.elements.count)
    }

    func isShown(_ element: SourceElement, depth: Int = 0) -> Bool {
        if let answer = known[element.index] { return answer }
        guard depth < 300 else { return false }
        known[element.index] = false  // A loop of references shows nothing.
        var answer = false
        if !isHidden(element) {
            let isUsed = element["id"].flatMap { users[$0] }?.contains { owner in
                !SMILAnimation.elementNames.contains(owner.name) && isShown(owner, depth: depth + 1)
            }
            answer =
                isUsed == true
                || !Self.resources.contains(element.name)
                    && element.parent.map { isShown($0, depth: depth + 1) } ?? true
        }
        known[element.index] = answer
        return answer
    }

    private func isHidden(_ element: SourceElement) -> Bool {
        let cascade = document.cascade
        if cascade.value("display", on: element, in: scenario)?.first?.keyword == "none" { return true }
        // An animation can undo the other ways of hiding, so they count only when they are aimed at this viewer.
        return ["visibility", "opacity"].contains { name in
            guard let own = cascade.winner(name, on: element, in: scenario),
                own !== cascade.winner(name, on: element, in: .usual)
            else { return false }
            return ["hidden", "0"].contains(own.value.spelling)
        }
    }
}
