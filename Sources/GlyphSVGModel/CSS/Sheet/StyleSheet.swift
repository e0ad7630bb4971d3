import GlyphSupport

/// All of a document's `<style>` elements, flattened: nesting is resolved,
/// and conditions and layers are noted.
package struct StyleSheet {
    private struct AtRule {
        let keyword: Token
        /// The keyword in lower case, such as "media".
        let kind: String
        let prelude: [Token]
        /// The first word of the prelude.
        let name: String
        let items: [BlockItem]
        let lacksClosingBrace: Bool

        init(keyword: Token, prelude: [Token], block: Token?, isInRule: Bool) {
            self.keyword = keyword
            self.prelude = prelude
            kind = keyword.text.asciiLowercased
            name = prelude.words.first?.text ?? ""
            let holdsOnlyRules = !isInRule && ["media", "supports", "layer"].contains(kind)
            items = BlockItem.items(in: block?.children ?? [], isTopLevel: holdsOnlyRules)
            lacksClosingBrace = block?.isClosed == false
        }
    }

    private enum LayerName: Hashable {
        case named(String)
        /// Each `@layer` with no name is a layer of its own.
        case anonymous(offset: Int)
    }

    package private(set) var rules: [StyleRule] = []
    /// The `@keyframes` rules of each name, in the order of the file.
    package private(set) var keyframes: [String: [Keyframes]] = [:]
    /// For each name, where its `@-moz-keyframes` rule starts. Only Firefox reads those.
    package private(set) var mozillaKeyframeOffsets: [String: Int] = [:]
    private(set) var fontFaces: [[Declaration]] = []
    /// The keyword of each `@import`.
    package private(set) var imports: [Token] = []
    /// Custom properties that `@property` gives a value.
    private(set) var registeredProperties = Set<String>()
    private var layerOrder: [LayerName: Int] = [:]
    private var syntax = SyntaxChecker()

    package var faults: [SyntaxChecker.Fault] { syntax.faults }

    /// Adds the content of a `<style>` element.
    mutating func add(_ tokens: [Token], condition: Condition) {
        add(BlockItem.items(in: tokens, isTopLevel: true), in: BlockScope(condition: condition))
    }

    /// Returns the declarations of a `style` attribute, and adds its syntax faults to the sheet's.
    mutating func readStyleAttribute(_ tokens: [Token]) -> [Declaration] {
        syntax.declarations(in: BlockItem.items(in: tokens))
    }

    private mutating func add(_ items: [BlockItem], in scope: BlockScope) {
        let declarations = syntax.declarations(in: items)
        if scope.isInRule, !declarations.isEmpty { rules.append(StyleRule(declarations, in: scope)) }
        for item in items {
            switch item {
            case .rule(let prelude, let block):
                addRule(prelude: prelude, block: block, in: scope)
            case .atRule(let keyword, let prelude, let block):
                let rule = AtRule(keyword: keyword, prelude: prelude, block: block, isInRule: scope.isInRule)
                addAtRule(rule, in: scope)
            case .declaration, .junk:
                break
            }
        }
    }

    private mutating func addRule(prelude: [Token], block: Token, in scope: BlockScope) {
        guard syntax.accepts(prelude + [block]) else { return }
        let isInRejectedRule = scope.isInRule && scope.selectors == nil
        guard !isInRejectedRule else { return }
        add(BlockItem.items(in: block.children), in: scope.enteringRule(prelude: prelude, block: block))
    }

    private mutating func addAtRule(_ rule: AtRule, in scope: BlockScope) {
        if scope.isInRule, ["keyframes", "-webkit-keyframes", "font-face"].contains(rule.kind) {
            // These cannot stand inside a style rule.
            let offset = scope.prelude.first?.offset ?? rule.keyword.offset
            let victim = "@\(rule.kind) \(rule.name)".trimmed
            syntax.record(.swallowed(offset: offset, victim: victim, isClosed: scope.isClosed))
            return
        }
        switch rule.kind {
        case "keyframes", "-webkit-keyframes": addKeyframes(rule, in: scope)
        case "-moz-keyframes": mozillaKeyframeOffsets[rule.name] = rule.keyword.offset
        case "font-face": fontFaces.append(syntax.declarations(in: rule.items))
        case "property": registeredProperties.insert(rule.name)
        case "import": imports.append(rule.keyword)
        case "layer": addLayer(rule, in: scope)
        case "media", "supports", "container", "scope", "starting-style":
            var inner = scope
            inner.condition = scope.condition.and(Self.condition(of: rule))
            add(rule.items, in: inner)
        default: break
        }
    }

    private mutating func addKeyframes(_ rule: AtRule, in scope: BlockScope) {
        let offset = rule.keyword.offset
        let parsed = Keyframes(rule.items, condition: scope.condition, offset: offset, syntax: &syntax)
        if rule.lacksClosingBrace, let victim = parsed.invalidSelectors.first {
            syntax.record(.swallowed(offset: offset, victim: victim.spelling, isClosed: false))
        }
        keyframes[rule.name, default: []].append(parsed)
    }

    /// Layers rank in the order in which they are first named.
    private mutating func addLayer(_ rule: AtRule, in scope: BlockScope) {
        let names = rule.prelude.commaSeparated.map { words -> LayerName in
            words.isEmpty ? .anonymous(offset: rule.keyword.offset) : .named(words.spelling)
        }
        for name in names where layerOrder[name] == nil { layerOrder[name] = layerOrder.count }
        var inner = scope
        inner.layer = min(scope.layer, layerOrder[names[0]] ?? BlockScope.unlayered)
        add(rule.items, in: inner)
    }

    private static func condition(of rule: AtRule) -> Condition {
        switch rule.kind {
        case "media":
            return Condition(media: rule.prelude)
        case "supports":
            // A current browser is taken to support whatever is asked for.
            let isNegated = rule.prelude.containsDeeply { $0.keyword == "not" }
            return isNegated ? .unknown : .always
        default:
            return .unknown
        }
    }
}

/// A selector list with its declarations, and all that it takes from the blocks around it.
package final class StyleRule {
    /// `nil` if browsers reject the selector.
    package let selectors: [Selector]?
    /// The selector list as it is written.
    package let prelude: [Token]
    /// Never empty.
    package let declarations: [Declaration]
    package let condition: Condition
    /// The order of the rule's cascade layer. Rules outside all layers come last.
    let layer: Int
    /// Where an enclosing rule starts that lacks its closing brace.
    package let unclosedParentOffset: Int?
    /// Whether a later `<style>` says just the same, so that this rule never wins.
    var isRepeatedLater = false
    /// The number of words in its values, which measures the cost of applying it.
    let wordCount: Int

    init(_ declarations: [Declaration], in scope: BlockScope) {
        self.declarations = declarations
        selectors = scope.selectors
        prelude = scope.prelude
        condition = scope.condition
        layer = scope.layer
        unclosedParentOffset = scope.unclosedParentOffset
        wordCount = declarations.reduce(0) { total, declaration in
            total + declaration.value.count { $0.kind != .space }
        }
    }

    package var offset: Int { prelude.first?.offset ?? declarations[0].offset }
}

/// What an item of a style sheet takes from the rules and at-rules around it.
struct BlockScope {
    /// The layer order of rules outside all layers, which come after every layer.
    static let unlayered = Int.max

    /// Whether a style rule encloses the item. The next three properties describe the nearest such rule.
    var isInRule = false
    var isClosed = true
    var selectors: [Selector]?
    var prelude: [Token] = []

    var condition = Condition.always
    var layer = unlayered
    /// Where an enclosing rule starts that lacks its closing brace.
    var unclosedParentOffset: Int?

    /// The scope inside a style rule that stands in this scope.
    func enteringRule(prelude: [Token], block: Token) -> BlockScope {
        var inner = self
        inner.isInRule = true
        inner.isClosed = block.isClosed
        inner.selectors = SelectorParser.parseList(prelude, parent: selectors, isNested: isInRule)
        inner.prelude = prelude
        if isInRule, !isClosed { inner.unclosedParentOffset = self.prelude.first?.offset }
        return inner
    }
}
