import GlyphSupport

/// All that decides which glyphs draw a span of text.
package struct FontSettings: Hashable, Sendable {
    /// What real text takes from its page.
    package struct RealText: Hashable, Sendable {
        package let takesFamily, takesWeight: Bool

        package init(takesFamily: Bool, takesWeight: Bool) {
            self.takesFamily = takesFamily
            self.takesWeight = takesWeight
        }
    }

    package var design: Design
    /// Files and families, in order of preference.
    package var fonts: [String] = []
    /// In px.
    package var size: Double
    package var weight: Double
    package var isItalic = false
    package var axes: [AxisSetting] = []
    /// How far to move along some axes from the place that the other settings give, by tag.
    package var axisShifts: [String: Double] = [:]
    package var features: [FeatureSetting] = []
    /// Features that an effect would like. Those above override them, and a font may lack them.
    package var effectFeatures: [FeatureSetting] = []
    /// A BCP 47 tag.
    package var language: String?
    /// Set if a browser sets the text. The layout then only serves to plan the motion.
    package var realText: RealText?

    package init(design: Design, size: Double, weight: Double) {
        self.design = design
        self.size = size
        self.weight = weight
    }

    /// Whether the font is the page's, and so unknown. The design only stands in for it.
    package var isOfPage: Bool { realText?.takesFamily == true }

    /// HarfBuzz and ICU keep every tag that they are shown. Past this many, a new one is cut down to its language.
    private static let languages = Quota<String>(capacity: 2000)

    /// Returns `tag` with hyphens if it has the form of a BCP 47 language tag.
    package static func language(_ tag: String) throws(Diagnostic) -> String {
        let subtags = tag.trimmed.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        let areWellFormed = subtags.allSatisfy { subtag in
            (1...8).contains(subtag.count) && subtag.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        let startsWithLanguage = (2...3).contains(subtags[0].count) && subtags[0].allSatisfy(\.isLetter)
        guard areWellFormed, startsWithLanguage, subtags.count <= 8 else {
            throw Diagnostic(
                "\(tag.quoted) is not a language tag", hint: "give one such as tr, ja or zh-Hant")
        }
        let whole = subtags.joined(separator: "-")
        return languages.admits(whole) ? whole : String(subtags[0])
    }
}
