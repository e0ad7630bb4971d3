import GlyphMarkup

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
