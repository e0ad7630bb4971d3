import GlyphSupport

/// One `@keyframes` rule.
package final class Keyframes {
    package struct Frame {
        /// From 0 to 1.
        package let times: [Double]
        package let declarations: [Declaration]

        /// The declaration of a property that takes effect. Browsers ignore `!important` ones in keyframes.
        package subscript(name: String) -> Declaration? {
            declarations.last { $0.name == name && !$0.isImportant }
        }
    }

    /// Scroll-driven animations may start a keyframe selector with one of these. Such a keyframe is valid.
    private static let timelineRanges: [String?] = ["entry", "exit", "cover", "contain"]

    package private(set) var frames: [Frame] = []
    /// The start of each item inside the rule that is not a keyframe.
    package private(set) var invalidSelectors: [[Token]] = []
    /// Where those of them start that play the same when they are dropped.
    package private(set) var needlessOffsets = Set<Int>()
    let condition: Condition
    package let offset: Int

    init(_ items: [BlockItem], condition: Condition, offset: Int, syntax: inout SyntaxChecker) {
        self.condition = condition
        self.offset = offset
        for item in items {
            switch item {
            case .rule(let prelude, let block):
                addFrame(prelude: prelude, block: block, syntax: &syntax)
            case .atRule(let keyword, _, _):
                invalidSelectors.append([keyword])
            case .declaration(let declaration):
                invalidSelectors.append([
                    Token(kind: .ident, offset: declaration.offset, text: declaration.name)
                ])
            case .junk:
                break
            }
        }
    }

    package lazy var declarations: [Declaration] = frames.flatMap(\.declarations)
    /// Those that it changes.
    package lazy var properties: [String] = declarations.filter { !$0.isAnimationProperty }.map(\.name)
        .uniqued { $0 }

    private func addFrame(prelude: [Token], block: Token, syntax: inout SyntaxChecker) {
        guard syntax.accepts(prelude + [block]) else { return }
        let selectors = prelude.commaSeparated
        let times = selectors.compactMap(Self.time)
        guard times.count == selectors.count else {
            let isScrollDriven = Self.timelineRanges.contains(selectors[0].first?.keyword)
            if let first = prelude.words.first, isNeedless(prelude.words, block: block) {
                needlessOffsets.insert(first.offset)
            }
            if !isScrollDriven { invalidSelectors.append(prelude.isEmpty ? [block] : prelude) }
            return
        }
        let items = BlockItem.items(in: block.children)
        frames.append(Frame(times: times, declarations: syntax.declarations(in: items)))
        for case .rule(let nestedPrelude, _) in items { invalidSelectors.append(nestedPrelude) }
    }

    /// A browser fills a missing end with the element's own value. Past a keyframe at the end, there is nothing to play.
    private func isNeedless(_ selector: [Token], block: Token) -> Bool {
        guard selector.count == 1 else { return false }
        if selector[0].kind == .percentage, selector[0].number > 100 {
            return frames.last?.times.contains(1) ?? false
        }
        guard selector[0].kind == .number, [0, 100].contains(selector[0].number) else { return false }
        return BlockItem.items(in: block.children).compactMap(\.declaration).allSatisfy(\.hasRestingValue)
    }

    private static func time(ofSelector words: [Token]) -> Double? {
        guard words.count == 1 else { return nil }
        let word = words[0]
        if word.kind == .percentage { return (0...100).contains(word.number) ? word.number / 100 : nil }
        switch word.keyword {
        case "from": return 0
        case "to": return 1
        default: return nil
        }
    }
}
