import GlyphSupport

/// Refuses text that cannot be a heading, before any work is spent on it.
package enum TextCheck {
    /// No scalar below the combining accents is a mark.
    private static let firstMark: UInt32 = 0x300

    package static func check(_ texts: [String], clusterLimit: Int) throws(Diagnostic) {
        try checkLength(of: texts, clusterLimit: clusterLimit)
        for (index, text) in texts.enumerated() {
            try checkCharacters(of: text, in: texts.count == 1 ? "the text" : "text \(index + 1)")
        }
    }

    /// Checks a text that still has its tags, which do not count as clusters.
    package static func checkBeforeParsing(_ markup: String) throws(Diagnostic) {
        guard markup.utf8.count <= Limits.textBytes else {
            throw Diagnostic(
                "the markup is longer than the limit of \(Limits.textBytes >> 20) MB", hint: "shorten it")
        }
        try checkCharacters(of: markup, in: "the text")
    }

    /// - Parameter name: What to call the text in an error.
    package static func checkCharacters(of text: String, in name: String) throws(Diagnostic) {
        var marksInRow = 0
        for scalar in text.unicodeScalars {
            marksInRow = isMark(scalar) ? marksInRow + 1 : 0
            guard marksInRow <= Limits.marks else {
                throw Diagnostic(
                    "\(name) is past the limit of \(Limits.marks.grouped) marks on one character",
                    hint: "remove some")
            }
            if isForbiddenControl(scalar) {
                throw Diagnostic(
                    "\(name) has the control character \(scalar.codePoint)", hint: "remove it")
            }
            if !scalar.isASCII, scalar.properties.isNoncharacterCodePoint {
                throw Diagnostic(
                    "\(name) has \(scalar.codePoint), which is not a character", hint: "remove it")
            }
        }
    }

    /// Whether a text may hold the scalar at all.
    package static func allows(_ scalar: Unicode.Scalar) -> Bool {
        !isForbiddenControl(scalar) && !scalar.properties.isNoncharacterCodePoint
    }

    private static func checkLength(of texts: [String], clusterLimit: Int) throws(Diagnostic) {
        func tooLong(orLimit other: String = "") -> Diagnostic {
            Diagnostic(
                "the text is longer than the limit of \(clusterLimit.grouped) clusters\(other)",
                hint: "shorten it, or make several headings")
        }
        let byteCount = texts.reduce(0) { $0 + $1.utf8.count }
        guard byteCount <= Limits.textBytes else {
            throw tooLong(orLimit: " or \(Limits.textBytes >> 20) MB")
        }
        guard texts.count <= clusterLimit else { throw tooLong() }
        // A cluster has at least one byte, so a short text need not be counted.
        guard byteCount > clusterLimit else { return }
        let lineBreakCount = texts.reduce(0) { $0 + $1.count(where: \.isNewline) }
        let clusterCount = texts.reduce(0) { $0 + $1.count } - lineBreakCount
        guard clusterCount <= clusterLimit, lineBreakCount <= clusterLimit else { throw tooLong() }
    }

    private static func isMark(_ scalar: Unicode.Scalar) -> Bool {
        guard scalar.value >= firstMark else { return false }
        return scalar.properties.isGraphemeExtend || scalar.properties.isDefaultIgnorableCodePoint
    }

    /// Any control character but a tab or a line end.
    private static func isForbiddenControl(_ scalar: Unicode.Scalar) -> Bool {
        let isControl = scalar < " " || ("\u{7F}"..."\u{9F}").contains(scalar)
        return isControl && scalar != "\t" && scalar != "\n" && scalar != "\r"
    }
}
