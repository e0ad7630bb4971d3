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
