extension String {
    /// The text for HTML content or a quoted attribute.
    ///
    /// Characters that template engines, mail merges and Markdown read as their own are escaped too.
    package var htmlEscaped: String {
        var result = ""
        for scalar in attributeEscaped.unicodeScalars {
            switch scalar {
            case "'", "{", "}", "|", "`", "\n": result += "&#\(scalar.value);"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// The text for an attribute in double quotes. No more is escaped than HTML needs, so merge tags survive.
    package var attributeEscaped: String {
        var result = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
