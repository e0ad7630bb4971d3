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

/// A place on one axis of a variable font.
package struct AxisSetting: Hashable, Sendable {
    let tag: Tag
    package let value: Double

    package var name: String { tag.description }

    package init(_ name: String, value: Double) throws(Diagnostic) {
        guard let tag = Tag(parsingPadded: name), value.isFinite else { throw Self.invalid(name) }
        self.tag = tag
        self.value = value
    }

    /// Reads "wdth=80".
    package init(parsing text: String) throws(Diagnostic) {
        let parts = text.split(separator: "=", maxSplits: 1).map(\.trimmed)
        guard parts.count == 2, let value = Double(decimal: parts[1]) else { throw Self.invalid(text) }
        try self.init(parts[0], value: value)
    }

    private static func invalid(_ text: String) -> Diagnostic {
        Diagnostic(
            "\(text.quoted) is not an axis setting",
            hint: "give up to four letters and a number, as in wdth=80", option: "axis")
    }
}

/// An OpenType feature, switched on or off or set to one of its alternates.
package struct FeatureSetting: Hashable, Sendable {
    let tag: Tag
    package let value: UInt32

    package var name: String { tag.description }

    init(_ tag: Tag, value: UInt32) {
        self.tag = tag
        self.value = value
    }

    /// Reads "tnum", "-kern", "kern=0" or "salt=2".
    package init(parsing text: String) throws(Diagnostic) {
        let hasMinus = text.first == "-"
        let hasSign = hasMinus || text.first == "+"
        let unsigned = text.dropFirst(hasSign ? 1 : 0)
        let parts = unsigned.split(separator: "=", maxSplits: 1).map { $0.trimmed.lowercased() }
        let impliedValue: UInt32 = hasMinus ? 0 : 1
        let value = parts.count == 2 ? Self.value(of: parts[1]) : impliedValue
        guard let tag = parts.first.flatMap(Tag.init(parsing:)), let value else {
            throw Diagnostic(
                "\(text.quoted) is not an OpenType feature", hint: "give one such as tnum, kern=0 or salt=2",
                option: "feature")
        }
        self.init(tag, value: value)
    }

    private static func value(of word: String) -> UInt32? {
        switch word {
        case "on": 1
        case "off": 0
        default: UInt32(word)
        }
    }
}
