import CGlyphFontconfig
import GlyphSupport

/// A face that Fontconfig lists. The list is read once, on first use, and never changes or goes away.
struct InstalledFont: @unchecked Sendable {
    private let pattern: OpaquePointer

    /// Every TrueType and OpenType face. A variable font is listed once, not for each named instance.
    static let all: [InstalledFont] = {
        guard let config = FcInitLoadConfigAndFonts(),
            let set = FcConfigGetFonts(config, FcSetSystem)?.pointee
        else { return [] }
        let patterns = UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont)).compactMap(\.self)
        return patterns.map(InstalledFont.init).filter { font in !font.isNamedInstance && font.isOpenType }
    }()

    /// Fontconfig puts the number of a named instance above the low 16 bits of the index.
    private var isNamedInstance: Bool { index >= 0x10000 }

    private var isOpenType: Bool {
        let format = strings(FC_FONTFORMAT).first
        return format == "TrueType" || format == "CFF"
    }

    var path: String { strings(FC_FILE).first ?? "" }
    var index: Int { Int(number(FC_INDEX) ?? 0) }
    /// The family's names, the widest grouping first.
    var families: [String] { strings(FC_FAMILY) }
    /// The names of this one face, such as "Noto Sans Bold".
    var faceNames: [String] { strings(FC_FULLNAME) + strings(FC_POSTSCRIPT_NAME) }
    var isItalic: Bool { (number(FC_SLANT) ?? 0) > 0 }

    var isColored: Bool {
        var value: FcBool = 0
        return FcPatternGetBool(pattern, FC_COLOR, 0, &value) == FcResultMatch && value != 0
    }

    /// The weights that the face can take, from 1 to 1,000.
    var weights: ClosedRange<Double> {
        let range = range(FC_WEIGHT) ?? Double(FC_WEIGHT_REGULAR)...Double(FC_WEIGHT_REGULAR)
        let lightest = FcWeightToOpenTypeDouble(range.lowerBound)
        return lightest...max(lightest, FcWeightToOpenTypeDouble(range.upperBound))
    }

    /// How badly the face fits a style; less is better. Slant counts most, then width, then weight.
    func distance(weight: Double, italic: Bool) -> Double {
        func gap(_ value: Double, _ range: ClosedRange<Double>) -> Double {
            abs(value.clamped(to: range) - value)
        }
        // Between two weights that are equally near, CSS takes the heavier above 500 and the lighter below.
        let tieBreak = weight > 500 ? 0.1 : -0.1
        let weightGap = gap(weight + tieBreak, weights)
        let normalWidth = Double(FC_WIDTH_NORMAL)
        let widthGap = gap(normalWidth, range(FC_WIDTH) ?? normalWidth...normalWidth)
        let slantPenalty = isItalic == italic ? 0 : 1e6
        return slantPenalty + widthGap * 1000 + weightGap
    }

    func covers(_ scalar: Unicode.Scalar) -> Bool {
        var set: OpaquePointer?
        return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &set) == FcResultMatch
            && FcCharSetHasChar(set, scalar.value) != 0
    }

    func supports(language: String) -> Bool {
        var set: OpaquePointer?
        return FcPatternGetLangSet(pattern, FC_LANG, 0, &set) == FcResultMatch
            && FcLangSetHasLang(set, language) != FcLangDifferentLang
    }

    private func strings(_ key: String) -> [String] {
        var values: [String] = []
        var value: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(pattern, key, Int32(values.count), &value) == FcResultMatch, let text = value
        {
            values.append(String(cString: text))
        }
        return values
    }

    private func number(_ key: String) -> Double? {
        var value = 0.0
        return FcPatternGetDouble(pattern, key, 0, &value) == FcResultMatch ? value : nil
    }

    private func range(_ key: String) -> ClosedRange<Double>? {
        if let value = number(key) { return value...value }
        var range: OpaquePointer?
        var lower = 0.0
        var upper = 0.0
        guard FcPatternGetRange(pattern, key, 0, &range) == FcResultMatch,
            FcRangeGetDouble(range, &lower, &upper) != 0
        else { return nil }
        return lower...max(lower, upper)
    }
}
