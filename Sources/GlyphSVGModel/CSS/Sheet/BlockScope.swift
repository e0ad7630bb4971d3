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
