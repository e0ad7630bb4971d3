extension String {
    /// YAML as it was meant, where a web page or a word processor has made its spaces no-break ones.
    ///
    /// Only indentation and the space after a key's colon or a list's dash are replaced. Those in a value are text.
    var withPlainIndentation: String {
        let noBreakSpace: Unicode.Scalar = "\u{A0}"
        // Looking for its last byte is quick, and clears most files.
        guard utf8.contains(0xA0), unicodeScalars.contains(noBreakSpace) else { return self }
        var result = UnicodeScalarView()
        var isInValue = false
        var previous: Unicode.Scalar = "\n"
        for original in unicodeScalars {
            let isPasted = original == noBreakSpace && !isInValue && "\n :-".unicodeScalars.contains(previous)
            let scalar = isPasted ? " " : original
            result.append(scalar)
            let opensQuote = scalar == "\"" || scalar == "'"
            let endsKey = previous == ":" && scalar == " "
            if opensQuote || endsKey { isInValue = true }
            if scalar == "\n" { isInValue = false }
            previous = scalar
        }
        return String(result)
    }
}
