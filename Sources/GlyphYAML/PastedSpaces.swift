extension String {
    /// YAML as it was meant, where a web page or a word processor has made its spaces no-break ones.
    ///
    /// Only indentation and the space after a key's colon or a list's dash are replaced. Those in a value are text.
    var withPlainIndentation: String {
        guard utf8.contains(0xA0), unicodeScalars.contains("\u{A0}") else { return self }
        var result = UnicodeScalarView()
        var (isInValue, previous): (Bool, Unicode.Scalar) = (false, "\n")
        for scalar in unicodeScalars {
            let plain =
                scalar == "\u{A0}" && !isInValue && "\n :-".unicodeScalars.contains(previous) ? " " : scalar
            result.append(plain)
            isInValue =
                plain != "\n"
                && (isInValue || plain == "\"" || plain == "'" || previous == ":" && plain == " ")
            previous = plain
        }
        return String(result)
    }
}
