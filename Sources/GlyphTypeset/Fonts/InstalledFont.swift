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
        return UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont))
            .compactMap { $0.map(InstalledFont.init) }
            .filter { $0.index < 0x10000 && ["TrueType", "CFF"].contains($0.strings(FC_FONTFORMAT).first) }
    }()

    var path: String { strings(FC_FILE).first ?? "" }
    var index: Int { Int(number(FC_INDEX) ?? 0) }
    /// The family's names, the widest grouping first.
    var families: [String] { strings(FC_FAMILY) }
    /// The names of this one face, such as "Noto Sans Bold".
    var faceNames: [String] { strings(FC_FULLNAME) + strings(FC_POSTSCRIPT_NAME) }
    var isItalic: Bool { number(FC_SLANT) ?? 0 > 0 }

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
        let weightGap = gap(weight + (weight > 500 ? 0.1 : -0.1), weights)
        return (isItalic == italic ? 0 : 1e6) + gap(100, range(FC_WIDTH) ?? 100...100) * 1000 + weightGap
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
        var (lower, upper) = (0.0, 0.0)
        guard FcPatternGetRange(pattern, key, 0, &range) == FcResultMatch,
            FcRangeGetDouble(range, &lower, &upper) != 0
        else { return nil }
        return lower...max(lower, upper)
    }
}
