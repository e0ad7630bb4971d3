import GlyphSupport

/// Refuses text that cannot be a heading, before any work is spent on it.
package enum TextCheck {
    package static func check(_ texts: [String]) throws(Diagnostic) {
        let tooLong = Diagnostic(
            "the text is longer than the limit of \(Limits.clusters.grouped) clusters",
            hint: "shorten it, or make several headings")
        let byteCount = texts.reduce(0) { $0 + $1.utf8.count }
        guard byteCount <= Limits.textBytes else {
            throw Diagnostic(
                "the text is longer than the limit of \(Limits.clusters.grouped) clusters or \(Limits.textBytes >> 20) MB",
                hint: tooLong.hint)
        }
        guard texts.count <= Limits.clusters else { throw tooLong }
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
        var marks = 0
        for scalar in text.unicodeScalars {
            let isMark =
                scalar.value >= 0x300
                && (scalar.properties.isGraphemeExtend || scalar.properties.isDefaultIgnorableCodePoint)
            marks = isMark ? marks + 1 : 0
            guard marks <= Limits.marks else {
                throw Diagnostic(
                    "\(name) is past the limit of \(Limits.marks.grouped) marks on one character",
                    hint: "remove some")
            }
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
