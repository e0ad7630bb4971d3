/// One `@keyframes` rule.
final class Keyframes {
    struct Frame {
        /// From 0 to 1.
        let times: [Double]
        let declarations: [Declaration]

        subscript(name: String) -> Declaration? { declarations.last { $0.name == name && !$0.isImportant } }
    }

    private(set) var frames: [Frame] = []
    /// The selectors of blocks that are not keyframes.
    private(set) var strays: [[Token]] = []
    let condition: Condition
    let offset: Int

    init(_ items: [BlockItem], condition: Condition, offset: Int, sheet: inout StyleSheet) {
        (self.condition, self.offset) = (condition, offset)
        for item in items {
            if case .atRule(let keyword, _, _) = item { strays.append([keyword]) }
            if let loose = item.declaration {
                strays.append([Token(kind: .ident, offset: loose.offset, text: loose.name)])
            }
            guard case .rule(let prelude, let block) = item, !sheet.isSpoilt(prelude + [block]) else {
                continue
            }
            let parts = prelude.commaSeparated
            let times = parts.compactMap(Self.time)
            if times.count == parts.count {
                let inside = BlockItem.items(in: block.children)
                frames.append(Frame(times: times, declarations: sheet.declarations(in: inside)))
                for case .rule(let nested, _) in inside { strays.append(nested) }
            } else if !["entry", "exit", "cover", "contain"].contains(parts[0].first?.keyword) {
                strays.append(prelude.isEmpty ? [block] : prelude)
            }
        }
    }

    var declarations: [Declaration] { frames.flatMap(\.declarations) }

    private static func time(_ words: [Token]) -> Double? {
        guard words.count == 1 else { return nil }
        if words[0].kind == .percentage {
            return (0...100).contains(words[0].number) ? words[0].number / 100 : nil
        }
        return ["from": 0, "to": 1][words[0].keyword]
    }
}
