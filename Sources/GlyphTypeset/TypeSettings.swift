import GlyphGraphics
import GlyphSupport

/// All that decides how text is set. Lengths are in px.
package struct TypeSettings: Sendable {
    package var design = Design.rounded
    /// Files and families, in order of preference.
    package var fonts: [String] = []
    package var size: Double
    package var weight = 400.0
    package var isItalic = false
    package var axes: [AxisSetting] = []
    package var features: [FeatureSetting] = []
    /// A BCP 47 tag.
    package var language: String?
    package var alignment = Alignment.center
    package var lineSpacing = 0.0
    package var letterSpacing = 0.0
    package var maxWidth: Double?

    package init(size: Double) { self.size = size }

    /// Returns `tag` with hyphens if it has the form of a BCP 47 language tag.
    package static func language(_ tag: String) throws(Diagnostic) -> String {
        let parts = tag.trimmed.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        let isWellFormed = parts.allSatisfy { part in
            (1...8).contains(part.count) && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        guard isWellFormed, parts.count <= 8, (2...3).contains(parts[0].count),
            parts[0].allSatisfy(\.isLetter)
        else {
            throw Diagnostic(
                "\(tag.quoted) is not a language tag", hint: "give one such as tr, ja or zh-Hant")
        }
        return parts.joined(separator: "-")
    }
}
