import GlyphMarkup

/// Matches selectors against elements. Once the budget is spent, any may match.
final class SelectorMatcher {
    private let budget: Budget
    /// For an element's index, its place among the siblings of its name, from the start and from the end.
    private var typePlaces: [Int: (forward: Int, backward: Int)] = [:]

    init(budget: Budget) { self.budget = budget }

    func match(_ selector: Selector, _ element: SourceElement) -> Certainty {
        match(selector.compounds[...], element)
    }

    /// Matches only the selector's last compound, as a page may supply the ancestors.
    func matchSubject(of selector: Selector, _ element: SourceElement) -> Certainty {
        match(selector.compounds.suffix(1), element)
    }

    private func match(_ compounds: ArraySlice<Selector.Compound>, _ element: SourceElement) -> Certainty {
        guard let last = compounds.last, budget.spend(max(last.tests.count, 1), on: .selector) else {
            return .maybe
        }
        var own = Certainty.yes
        for test in last.tests where own != .no { own = min(own, passes(test, element)) }
        guard own != .no, compounds.count > 1 else { return own }
        var best = Certainty.no
        var candidate = neighbour(of: element, by: last.combinator)
        while let current = candidate, best != .yes, !budget.isSpent {
            best = max(best, match(compounds.dropLast(), current))
            candidate =
                last.combinator == " " || last.combinator == "~"
                ? neighbour(of: current, by: last.combinator) : nil
        }
        return min(own, best)
    }

    private func neighbour(of element: SourceElement, by combinator: String) -> SourceElement? {
        if combinator == " " || combinator == ">" { return element.parent }
        return element.siblingIndex > 0 ? element.parent?.children[element.siblingIndex - 1] : nil
    }

    private func passes(_ test: Selector.Test, _ element: SourceElement) -> Certainty {
        switch test {
        case .type(let name): return Certainty(element.name == name)
        case .id(let id): return Certainty(element["id"] == id)
        case .class(let name):
            guard budget.spend(element["class"]?.utf8.count ?? 0, on: .comparison) else { return .maybe }
            return Certainty(element.classes.contains(name))
        case .root: return Certainty(element.parent == nil)
        case .interaction, .unknown: return .maybe
        case .any(let list): return list.reduce(.no) { $0 == .yes ? $0 : max($0, match($1, element)) }
        case .none(let list): return passes(.any(list), element).negated
        case .attribute(let name, let operation, let wanted, let ignoresCase):
            guard let value = element[name] else { return .no }
            guard budget.spend(value.utf8.count, on: .comparison) else { return .maybe }
            return Certainty(
                ignoresCase
                    ? Self.compare(value.lowercased(), operation, wanted.lowercased())
                    : Self.compare(value, operation, wanted))
        case .position(let step, let first, let fromEnd, let ofType):
            let count = element.parent?.children.count ?? 1
            let (forward, backward) =
                ofType ? typePlace(of: element) : (element.siblingIndex + 1, count - element.siblingIndex)
            let distance = (fromEnd ? backward : forward) - first
            return Certainty(step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0)
        }
    }

    private func typePlace(of element: SourceElement) -> (forward: Int, backward: Int) {
        if typePlaces[element.index] == nil {
            for kin in Dictionary(grouping: element.parent?.children ?? [element], by: \.name).values {
                for (place, sibling) in kin.enumerated() {
                    typePlaces[sibling.index] = (place + 1, kin.count - place)
                }
            }
        }
        return typePlaces[element.index] ?? (1, 1)
    }

    private static func compare(_ value: String, _ operation: String, _ wanted: String) -> Bool {
        switch operation {
        case "": true
        case "=": value == wanted
        case "~=": value.split(whereSeparator: \.isWhitespace).contains(wanted[...])
        case "|=": value == wanted || value.hasPrefix(wanted + "-")
        case "^=": !wanted.isEmpty && value.hasPrefix(wanted)
        case "$=": !wanted.isEmpty && value.hasSuffix(wanted)
        default:
            !wanted.isEmpty && value.utf8.indices.contains { value.utf8[$0...].starts(with: wanted.utf8) }
        }
    }
}
