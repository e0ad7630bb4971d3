extension StringProtocol {
    /// Whether the text opens with one of the quotation marks that word processors put in place of straight ones.
    package var startsWithCurlyQuote: Bool { first.map("“”„‘’‚«»".contains) ?? false }
}

extension Diagnostic {
    package static let curlyQuoteHint = "curly quotes are read as letters, so use straight ones, or none"

    /// The diagnostic with a hint that names the cause, if its offending text is in curly quotes.
    package var blamingCurlyQuotes: Diagnostic {
        guard offendingText?.startsWithCurlyQuote == true else { return self }
        return Diagnostic(message, hint: Self.curlyQuoteHint, option: option, at: location)
    }
}
