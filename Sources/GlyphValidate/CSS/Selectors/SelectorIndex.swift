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

    enum Key: Hashable {
        case universal
        case type(String)
        case `class`(String)
        case id(String)
    }

    private var entries: [Key: [Entry]] = [:]

    init(_ rules: [StyleRule]) {
        for (ruleIndex, rule) in rules.enumerated() {
            for selector in rule.selectors ?? [] {
                entries[Self.key(of: selector), default: []].append(
                    Entry(selector: selector, ruleIndex: ruleIndex))
            }
        }
    }

    var isEmpty: Bool { entries.isEmpty }

    subscript(key: Key) -> [Entry] { entries[key] ?? [] }

    /// The keys of every selector that could match the element.
    static func keys(of element: SourceElement) -> [Key] {
        var keys: [Key] = [.universal, .type(element.name)]
        keys += element.classes.map(Key.class)
        if let id = element["id"] { keys.append(.id(id)) }
        return keys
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
