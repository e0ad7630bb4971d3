import GlyphMarkup

/// Matches selectors against elements. Once the budget is spent, the answer is `maybe`.
package final class SelectorMatcher {
    /// An element's place among its siblings, counting from 1.
    private struct Place {
        let fromStart: Int
        let fromEnd: Int

        init(index: Int, count: Int) {
            fromStart = index + 1
            fromEnd = count - index
        }
    }

    private let budget: Budget
    /// By element index, the place among the siblings of the same name.
    private var placesAmongType: [Int: Place] = [:]

    init(budget: Budget) {
        self.budget = budget
    }

    func match(_ selector: Selector, _ element: SourceElement) -> Certainty {
        match(selector.compounds[...], element)
    }

    /// Matches only the selector's last compound, as a page may supply the ancestors.
    package func matchSubject(of selector: Selector, _ element: SourceElement) -> Certainty {
        match(selector.compounds.suffix(1), element)
    }

    /// Matches from right to left: the last compound against the element,
    /// then the rest against its relatives.
    private func match(_ compounds: ArraySlice<Selector.Compound>, _ element: SourceElement) -> Certainty {
        guard let last = compounds.last else { return .maybe }
        guard budget.spend(max(last.tests.count, 1), on: .selector) else { return .maybe }
        var certainty = Certainty.yes
        for test in last.tests {
            certainty = min(certainty, passes(test, element))
            if certainty == .no { return .no }
        }
        guard compounds.count > 1 else { return certainty }
        return min(certainty, match(compounds.dropLast(), relativesOf: element, by: last.combinator))
    }

    /// The best match among the elements that `combinator` leads back to.
    private func match(
        _ compounds: ArraySlice<Selector.Compound>, relativesOf element: SourceElement,
        by combinator: Selector.Combinator
    ) -> Certainty {
        let reachesOnlyNearest = combinator == .child || combinator == .nextSibling
        var best = Certainty.no
        var current = element
        while best != .yes, !budget.isSpent, let relative = nearestRelative(of: current, by: combinator) {
            best = max(best, match(compounds, relative))
            if reachesOnlyNearest { break }
            current = relative
        }
        return best
    }

    private func nearestRelative(of element: SourceElement, by combinator: Selector.Combinator)
        -> SourceElement?
    {
        switch combinator {
        case .descendant, .child:
            return element.parent
        case .nextSibling, .laterSibling:
            guard element.siblingIndex > 0 else { return nil }
            return element.parent?.children[element.siblingIndex - 1]
        }
    }

    private func passes(_ test: Selector.Test, _ element: SourceElement) -> Certainty {
        switch test {
        case .type(let name):
            return Certainty(element.name == name)
        case .id(let id):
            return Certainty(element["id"] == id)
        case .class(let name):
            guard budget.spend(element["class"]?.utf8.count ?? 0, on: .comparison) else { return .maybe }
            return Certainty(element.classes.contains(name))
        case .attribute(let test):
            guard let value = element[test.name] else { return .no }
            guard budget.spend(value.utf8.count, on: .comparison) else { return .maybe }
            return Certainty(test.accepts(value))
        case .root:
            return Certainty(element.parent == nil)
        case .position(let test):
            let place = test.countsOwnType ? placeAmongType(of: element) : placeAmongSiblings(of: element)
            return Certainty(test.places.contains(test.countsFromEnd ? place.fromEnd : place.fromStart))
        case .anyOf(let list):
            return matchAny(of: list, element)
        case .noneOf(let list):
            return matchAny(of: list, element).negated
        case .interaction, .unknown:
            return .maybe
        }
    }

    private func matchAny(of selectors: [Selector], _ element: SourceElement) -> Certainty {
        var best = Certainty.no
        for selector in selectors where best != .yes {
            best = max(best, match(selector, element))
        }
        return best
    }

    private func placeAmongSiblings(of element: SourceElement) -> Place {
        Place(index: element.siblingIndex, count: element.parent?.children.count ?? 1)
    }

    private func placeAmongType(of element: SourceElement) -> Place {
        if let known = placesAmongType[element.index] { return known }
        // All the siblings are numbered at once, which keeps the cost linear.
        let siblings = element.parent?.children ?? [element]
        for namesakes in Dictionary(grouping: siblings, by: \.name).values {
            for (index, sibling) in namesakes.enumerated() {
                placesAmongType[sibling.index] = Place(index: index, count: namesakes.count)
            }
        }
        return placesAmongType[element.index] ?? Place(index: 0, count: 1)
    }
}

/// Files each selector under the id, class or type that its last compound names.
///
/// An element is then tried only against the selectors that could match it.
struct SelectorIndex {
    struct Entry {
        let selector: Selector
        /// The place of the selector's rule in the style sheet.
        let ruleIndex: Int
    }

    private enum Key: Equatable {
        case universal
        case type(String)
        case `class`(String)
        case id(String)
    }

    private var universal: [Entry] = []
    private var byType: [String: [Entry]] = [:]
    private var byClass: [String: [Entry]] = [:]
    private var byID: [String: [Entry]] = [:]

    init(_ rules: [StyleRule]) {
        for (ruleIndex, rule) in rules.enumerated() where !rule.isRepeatedLater {
            for selector in rule.selectors ?? [] {
                let entry = Entry(selector: selector, ruleIndex: ruleIndex)
                switch Self.key(of: selector) {
                case .universal: universal.append(entry)
                case .type(let name): byType[name, default: []].append(entry)
                case .class(let name): byClass[name, default: []].append(entry)
                case .id(let id): byID[id, default: []].append(entry)
                }
            }
        }
    }

    var isEmpty: Bool { universal.isEmpty && byType.isEmpty && byClass.isEmpty && byID.isEmpty }

    /// The entries whose selectors could match an element.
    func forEachEntry(of element: SourceElement, _ body: (Entry) -> Void) {
        universal.forEach(body)
        if !byType.isEmpty { byType[element.name]?.forEach(body) }
        if !byClass.isEmpty {
            for name in element.classes { byClass[name]?.forEach(body) }
        }
        if !byID.isEmpty, let id = element["id"] { byID[id]?.forEach(body) }
    }

    /// The key that the fewest elements are likely to have: an id, or else a class, or else a type.
    private static func key(of selector: Selector) -> Key {
        var key = Key.universal
        for test in selector.compounds.last?.tests ?? [] {
            switch test {
            case .id(let id): return .id(id)
            case .class(let name): key = .class(name)
            case .type(let name) where key == .universal: key = .type(name)
            default: break
            }
        }
        return key
    }
}
