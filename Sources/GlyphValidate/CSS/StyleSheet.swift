import GlyphSupport

/// All of a document's `<style>` elements, flattened: nesting is resolved, and conditions and layers are noted.
struct StyleSheet {
    final class Rule {
        /// `nil` if browsers reject the selector.
        let selectors: [Selector]?
        let prelude: [Token]
        let declarations: [Declaration]
        let condition: Condition
        /// The order of the rule's cascade layer. Rules outside all layers come last.
        let layer: Int
        /// Where an enclosing rule starts that lacks its closing brace.
        let unclosedParent: Int?
        /// The number of words in its values.
        let length: Int

        fileprivate init(_ declarations: [Declaration], in scope: Scope) {
            (selectors, prelude, self.declarations) = (scope.selectors, scope.prelude, declarations)
            (condition, layer, unclosedParent) = (scope.condition, scope.layer, scope.unclosedParent)
            length = declarations.reduce(0) { $0 + $1.value.count { $0.kind != .space } }
        }

        var offset: Int { prelude.first?.offset ?? declarations[0].offset }
    }

    /// What makes a browser drop part of a sheet.
    enum Fault {
        case slashComment(offset: Int)
        case strayToken(Token)
        /// A block that has swallowed `victim`.
        case swallowed(offset: Int, victim: String, isClosed: Bool)
    }

    /// What the blocks around an item have settled.
    fileprivate struct Scope {
        var isInRule = false
        var isClosed = true
        var selectors: [Selector]?
        var prelude: [Token] = []
        var condition = Condition.always
        var layer = Int.max
        var unclosedParent: Int?
    }

    private(set) var rules: [Rule] = []
    private(set) var keyframes: [String: [Keyframes]] = [:]
    private(set) var fontFaces: [[Declaration]] = []
    /// The `@import` keywords that name an outside file.
    private(set) var imports: [Token] = []
    private(set) var faults: [Fault] = []
    /// Custom properties that `@property` gives a value, and keyframes that only Firefox reads.
    private(set) var registeredProperties = Set<String>()
    private(set) var mozillaKeyframes: [String: Int] = [:]
    private var layers: [String: Int] = [:]

    mutating func add(_ tokens: [Token], condition: Condition) {
        add(BlockItem.items(in: tokens, isTopLevel: true), in: Scope(condition: condition))
    }

    /// The declarations among `items`, having noted what is wrong with the rest.
    mutating func declarations(in items: [BlockItem]) -> [Declaration] {
        for case .junk(let tokens) in items { _ = isSpoilt(tokens) }
        return items.compactMap(\.declaration)
    }

    private mutating func add(_ items: [BlockItem], in scope: Scope) {
        let own = declarations(in: items)
        if scope.isInRule, !own.isEmpty { rules.append(Rule(own, in: scope)) }
        for item in items {
            switch item {
            case .rule(let prelude, let block) where !isSpoilt(prelude + [block]):
                guard !scope.isInRule || scope.selectors != nil else { continue }
                var inner = scope
                inner.selectors = Selector.list(prelude, parent: scope.selectors, isNested: scope.isInRule)
                (inner.isInRule, inner.isClosed, inner.prelude) = (true, block.isClosed, prelude)
                if scope.isInRule, !scope.isClosed { inner.unclosedParent = scope.prelude.first?.offset }
                add(BlockItem.items(in: block.children), in: inner)
            case .atRule(let keyword, let prelude, let block):
                addAtRule(keyword, prelude: prelude, block: block, in: scope)
            default: break
            }
        }
    }

    private mutating func addAtRule(_ keyword: Token, prelude: [Token], block: Token?, in scope: Scope) {
        let (kind, name) = (keyword.text.asciiLowercased, prelude.words.first?.text ?? "")
        let items = BlockItem.items(
            in: block?.children ?? [],
            isTopLevel: !scope.isInRule && ["media", "supports", "layer"].contains(kind))
        var inner = scope
        switch kind {
        case "keyframes" where scope.isInRule, "-webkit-keyframes" where scope.isInRule,
            "font-face" where scope.isInRule:
            let start = scope.prelude.first?.offset ?? keyword.offset
            faults.append(
                .swallowed(offset: start, victim: "@\(kind) \(name)".trimmed, isClosed: scope.isClosed))
        case "keyframes", "-webkit-keyframes":
            let rule = Keyframes(items, condition: scope.condition, offset: keyword.offset, sheet: &self)
            if block?.isClosed == false, let victim = rule.strays.first {
                faults.append(.swallowed(offset: keyword.offset, victim: victim.spelling, isClosed: false))
            }
            keyframes[name, default: []].append(rule)
        case "-moz-keyframes": mozillaKeyframes[name] = keyword.offset
        case "font-face": fontFaces.append(declarations(in: items))
        case "property": registeredProperties.insert(name)
        case "import": imports.append(keyword)
        case "layer":
            let names = prelude.commaSeparated.map { $0.isEmpty ? "\(keyword.offset)" : $0.spelling }
            for name in names where layers[name] == nil { layers[name] = layers.count }
            inner.layer = min(scope.layer, layers[names[0]] ?? .max)
            add(items, in: inner)
        case "media", "supports", "container", "scope", "starting-style":
            let isSupported = kind == "supports" && !prelude.containsDeeply { $0.keyword == "not" }
            inner.condition = scope.condition.and(
                kind == "media" ? Condition(media: prelude) : isSupported ? .always : .unknown)
            add(items, in: inner)
        default: break
        }
    }

    /// Notes a `//`, `;` or `}` that makes a browser drop the item that `tokens` were meant to be.
    mutating func isSpoilt(_ tokens: [Token]) -> Bool {
        if let slash = tokens.indices.dropLast().first(where: {
            tokens[$0].isDelimiter("/") && tokens[$0 + 1].isDelimiter("/")
        }) {
            // A "comment" that takes only its own line with it does what its writer meant.
            let nextLine = tokens[slash...].drop { $0.kind != .space || $0.text != "\n" }.words
            if let next = nextLine.first, !next.isDelimiter("/") || nextLine.last?.kind == .braces {
                faults.append(.slashComment(offset: tokens[slash].offset))
            }
            return true
        }
        guard tokens.last?.kind == .braces,
            let stray = tokens.first(where: { $0.isDelimiter(";") || $0.kind == .bad && $0.text == "}" })
        else { return false }
        faults.append(.strayToken(stray))
        return true
    }
}
