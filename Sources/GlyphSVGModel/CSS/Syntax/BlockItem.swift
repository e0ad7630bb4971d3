/// One thing in a style sheet or between braces. A prelude is what stands before a block, such as a selector.
enum BlockItem {
    case declaration(Declaration)
    case rule(prelude: [Token], block: Token)
    case atRule(keyword: Token, prelude: [Token], block: Token?)
    /// What a browser skips.
    case junk([Token])

    var declaration: Declaration? {
        guard case .declaration(let declaration) = self else { return nil }
        return declaration
    }

    /// Splits tokens into items. At the top of a sheet there are no declarations, and `;` ends only at-rules.
    static func items(in tokens: [Token], isTopLevel: Bool = false) -> [BlockItem] {
        var items: [BlockItem] = []
        var rest = tokens[...]
        while let first = rest.first {
            let isEmptyDeclaration = !isTopLevel && first.isDelimiter(";")
            if first.kind == .space || isEmptyDeclaration {
                rest.removeFirst()
                continue
            }
            let end = endOfItem(startingWith: first, in: rest, isTopLevel: isTopLevel)
            let endsInBlock = end < rest.endIndex && rest[end].kind == .braces
            items.append(
                item(head: rest[..<end], block: endsInBlock ? rest[end] : nil, isTopLevel: isTopLevel))
            rest = rest[end...].dropFirst()
        }
        return items
    }

    /// The index of the block or `;` that ends the first item, or else the end of the tokens.
    private static func endOfItem(startingWith first: Token, in tokens: ArraySlice<Token>, isTopLevel: Bool)
        -> Int
    {
        let endsAtSemicolon = !isTopLevel || first.kind == .atKeyword
        // The value of a custom property may hold braces.
        let isCustomProperty = !isTopLevel && first.kind == .ident && first.text.hasPrefix("--")
        let end = tokens.firstIndex { token in
            if token.kind == .braces { return !isCustomProperty }
            return endsAtSemicolon && token.isDelimiter(";")
        }
        return end ?? tokens.endIndex
    }

    private static func item(head: ArraySlice<Token>, block: Token?, isTopLevel: Bool) -> BlockItem {
        if let keyword = head.first, keyword.kind == .atKeyword {
            return .atRule(keyword: keyword, prelude: Array(head.dropFirst()), block: block)
        }
        if let block { return .rule(prelude: Array(head), block: block) }
        if !isTopLevel, let declaration = parseDeclaration(head) { return .declaration(declaration) }
        return .junk(Array(head))
    }

    private static func parseDeclaration(_ tokens: ArraySlice<Token>) -> Declaration? {
        guard let name = tokens.first, name.kind == .ident else { return nil }
        let afterName = tokens.dropFirst().drop { $0.kind == .space }
        guard let colon = afterName.first, colon.isDelimiter(":") else { return nil }
        let value = afterName.dropFirst()
        let importantStart = startOfImportant(in: value)
        let valueEnd = importantStart ?? value.endIndex
        return Declaration(
            name: name.text, value: Array(value[..<valueEnd]), isImportant: importantStart != nil,
            offset: name.offset)
    }

    /// The index of the `!`, if the value ends in `!important`.
    private static func startOfImportant(in value: ArraySlice<Token>) -> Int? {
        guard let mark = value.lastIndex(where: { $0.isDelimiter("!") }) else { return nil }
        let wordsAfterMark = value[mark...].dropFirst().words
        return wordsAfterMark.map(\.keyword) == ["important"] ? mark : nil
    }
}
