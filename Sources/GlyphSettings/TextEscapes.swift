extension String {
    /// The text with `\n` read as a line break and `\\` as a backslash, as commands and files spell them.
    package var unescaped: String {
        var result = UnicodeScalarView()
        var isEscaped = false
        for scalar in unicodeScalars {
            if isEscaped {
                result += (scalar == "n" ? "\n" : scalar == "\\" ? "\\" : "\\\(scalar)").unicodeScalars
            } else if scalar != "\\" {
                result.append(scalar)
            }
            isEscaped = !isEscaped && scalar == "\\"
        }
        return String(result) + (isEscaped ? "\\" : "")
    }

    /// The text as commands and files spell it.
    package var escaped: String {
        unicodeScalars.map { $0 == "\\" ? "\\\\" : $0 == "\n" ? "\\n" : String($0) }.joined()
    }
}
