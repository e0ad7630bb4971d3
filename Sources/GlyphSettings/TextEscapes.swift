extension String {
    /// The text with `\n` read as a line break and `\\` as a backslash, as commands and files spell them.
    ///
    /// Any other backslash stands for itself.
    package var unescaped: String {
        var result = UnicodeScalarView()
        var scalars = unicodeScalars.makeIterator()
        while let scalar = scalars.next() {
            guard scalar == "\\", let next = scalars.next() else {
                result.append(scalar)
                continue
            }
            switch next {
            case "n": result.append("\n")
            case "\\": result.append("\\")
            default: result.append(contentsOf: [scalar, next])
            }
        }
        return String(result)
    }

    /// The text as commands and files spell it.
    package var escaped: String {
        var result = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "\\": result += #"\\"#
            case "\n": result += #"\n"#
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
