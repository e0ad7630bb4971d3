extension String {
    /// The word as a POSIX shell must be given it.
    var shellQuoted: String {
        let isPlain = allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_=./,:".contains($0)) }
        if isPlain, !isEmpty { return self }
        // Nothing can be escaped within single quotes, so a quote closes them, stands escaped, and opens them again.
        let escaped = unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined()
        return "'\(escaped)'"
    }
}
