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
}
