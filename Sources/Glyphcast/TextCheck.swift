/// Refuses text that cannot be a heading, before any work is spent on it.
package enum TextCheck {
    package static func check(_ texts: [String]) throws(Diagnostic) {
        let tooLong = Diagnostic(
            "the text is longer than the limit of \(Limits.clusters.grouped) clusters",
            hint: "shorten it, or make several headings")
        let byteCount = texts.reduce(0) { $0 + $1.utf8.count }
        guard byteCount <= Limits.textBytes, texts.count <= Limits.clusters else { throw tooLong }
        if byteCount > Limits.clusters {
            let breaks = texts.reduce(0) { $0 + $1.count(where: \.isNewline) }
            guard texts.reduce(0, { $0 + $1.count }) - breaks <= Limits.clusters, breaks <= Limits.clusters
            else { throw tooLong }
        }
        for (index, text) in texts.enumerated() {
            try checkCharacters(of: text, in: texts.count == 1 ? "the text" : "text \(index + 1)")
        }
    }

    static func checkCharacters(of text: String, in name: String) throws(Diagnostic) {
        for scalar in text.unicodeScalars {
            switch scalar.value {
            case 0x09, 0x0A, 0x0D: continue
            case ..<0x20, 0x7F...0x9F:
                throw Diagnostic("\(name) has the control character \(scalar.codePoint)", hint: "remove it")
            case 0xFDD0... where scalar.properties.isNoncharacterCodePoint:
                throw Diagnostic(
                    "\(name) has \(scalar.codePoint), which is not a character", hint: "remove it")
            default: continue
            }
        }
    }
}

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
