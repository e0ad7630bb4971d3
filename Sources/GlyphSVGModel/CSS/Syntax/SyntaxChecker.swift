/// Collects the slips of syntax that make a browser drop part of a style sheet.
package struct SyntaxChecker {
    package enum Fault {
        case slashComment(offset: Int)
        /// A `;` or `}` between rules.
        case strayToken(Token)
        /// The block at `offset` holds `victim`, which was meant to stand outside it.
        case swallowed(offset: Int, victim: String, isClosed: Bool)

        var offset: Int {
            switch self {
            case .slashComment(let offset), .swallowed(let offset, _, _): offset
            case .strayToken(let token): token.offset
            }
        }
    }

    private(set) var faults: [Fault] = []

    mutating func record(_ fault: Fault) {
        faults.append(fault)
    }

    /// Returns the declarations among `items`, and records the faults in what a browser skips.
    mutating func declarations(in items: [BlockItem]) -> [Declaration] {
        for case .junk(let tokens) in items { _ = accepts(tokens) }
        return items.compactMap(\.declaration)
    }

    /// Whether a browser keeps the item that `tokens` make up. A `//`, `;` or `}` that spoils it is recorded.
    mutating func accepts(_ tokens: [Token]) -> Bool {
        if let slashes = Self.indexOfDoubleSlash(in: tokens) {
            if Self.spoilsNextLine(comment: tokens[slashes...]) {
                record(.slashComment(offset: tokens[slashes].offset))
            }
            return false
        }
        guard tokens.last?.kind == .braces, let stray = tokens.first(where: Self.isStray) else { return true }
        record(.strayToken(stray))
        return false
    }

    private static func indexOfDoubleSlash(in tokens: [Token]) -> Int? {
        tokens.indices.dropLast().first { index in
            tokens[index].isDelimiter("/") && tokens[index + 1].isDelimiter("/")
        }
    }

    /// If a browser drops only the line of a `//` comment, that is what the writer meant, and it is no fault.
    private static func spoilsNextLine(comment tokens: ArraySlice<Token>) -> Bool {
        let laterWords = tokens.drop { !$0.hasLineBreak }.words
        guard let next = laterWords.first else { return false }
        let isAnotherComment = next.isDelimiter("/")
        let takesRuleWithIt = laterWords.last?.kind == .braces
        return !isAnotherComment || takesRuleWithIt
    }

    private static func isStray(_ token: Token) -> Bool {
        let isUnopenedBrace = token.kind == .bad && token.text == "}"
        return isUnopenedBrace || token.isDelimiter(";")
    }
}
