/// One thing in a style sheet or between braces.
enum BlockItem {
    case declaration(Declaration)
    case rule(prelude: [Token], block: Token)
    case atRule(Token, prelude: [Token], block: Token?)
    /// What a browser skips.
    case junk([Token])

    /// Splits tokens into items. At the top of a sheet there are no declarations, and `;` ends nothing.
    static func items(in tokens: [Token], isTopLevel: Bool = false) -> [BlockItem] {
        var items: [BlockItem] = []
        var rest = tokens[...]
        while true {
            rest = rest.drop { $0.kind == .space || !isTopLevel && $0.isDelimiter(";") }
            guard let first = rest.first else { return items }
            let endsAtSemicolon = !isTopLevel || first.kind == .atKeyword
            let isCustom = !isTopLevel && first.kind == .ident && first.text.hasPrefix("--")
            let end =
                rest.firstIndex { $0.kind == .braces && !isCustom || endsAtSemicolon && $0.isDelimiter(";") }
                ?? rest.endIndex
            let (head, block) = (
                rest[..<end], end < rest.endIndex && rest[end].kind == .braces ? rest[end] : nil
            )
            if first.kind == .atKeyword {
                items.append(.atRule(first, prelude: Array(head.dropFirst()), block: block))
            } else if let block {
                items.append(.rule(prelude: Array(head), block: block))
            } else {
                items.append(
                    (isTopLevel ? nil : declaration(from: head)).map(BlockItem.declaration)
                        ?? .junk(Array(head)))
            }
            rest = rest[end...].dropFirst()
        }
    }

    private static func declaration(from tokens: ArraySlice<Token>) -> Declaration? {
        let tail = tokens.dropFirst().drop { $0.kind == .space }
        guard let name = tokens.first, name.kind == .ident, tail.first?.isDelimiter(":") == true else {
            return nil
        }
        var value = tail.dropFirst()
        let bang = value.lastIndex { $0.isDelimiter("!") }
        let isImportant = bang.map { value[$0...].words.dropFirst().map(\.keyword) == ["important"] } ?? false
        if let bang, isImportant { value = value[..<bang] }
        return Declaration(
            name: name.text, value: Array(value), isImportant: isImportant, offset: name.offset)
    }

    var declaration: Declaration? {
        if case .declaration(let declaration) = self { declaration } else { nil }
    }
}
