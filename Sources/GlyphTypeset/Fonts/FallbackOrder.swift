import GlyphGraphics

/// Ranks installed fonts for a character that no chosen or built-in font has.
///
/// Fontconfig's own ranking follows the locale. This one gives the same fonts the same order anywhere.
struct FallbackOrder {
    let settings: TypeSettings
    let script: Script

    /// The CJK family whose forms and punctuation suit the language.
    private var region: String {
        let parts = (settings.language ?? "").lowercased().split(separator: "-")
        if parts.first == "ko" || parts.isEmpty && script.tag == "Hang" { return "KR" }
        if parts.first == "yue" { return "HK" }
        guard parts.first == "zh" else { return "JP" }
        if parts.contains("hans") { return "SC" }
        if parts.contains("hk") || parts.contains("mo") { return "HK" }
        return parts.contains("hant") || parts.contains("tw") ? "TC" : "SC"
    }

    /// The fonts that list the character, best first.
    func fonts(for character: [Unicode.Scalar], colored: Bool) -> [InstalledFont] {
        guard let base = character.first(where: { !$0.properties.isDefaultIgnorableCodePoint }) else {
            return []
        }
        // Noto has a family for each script, drawn to go together.
        let styles = settings.design == .serif ? ["Noto Serif", "Noto Sans"] : ["Noto Sans", "Noto Serif"]
        // CJK punctuation belongs to no script, so the region's family is a choice for any.
        let varieties = [script.name, "CJK \(region)"].flatMap { variety in styles.map { "\($0) \(variety)" }
        }
        let preferred = colored ? ["Noto Color Emoji"] : varieties + styles
        let ranked = InstalledFont.all.filter { $0.covers(base) && $0.isColored == colored }.map { font in
            let family = font.families.first ?? ""
            let lacksLanguage = settings.language.map { !font.supports(language: $0) } ?? false
            let rank = (
                preferred.firstIndex { family.utf8.starts(with: $0.utf8) } ?? preferred.count,
                lacksLanguage ? 1 : 0,
                family, font.distance(weight: settings.weight, italic: settings.isItalic), font.path,
                font.index
            )
            return (rank: rank, font: font)
        }
        return ranked.sorted { $0.rank < $1.rank }.map(\.font)
    }
}
