/// Ranks installed fonts for a character that no chosen or built-in font has.
///
/// Fontconfig's own ranking follows the locale. This one gives the same fonts the same order anywhere.
struct FallbackOrder {
    let settings: TypeSettings
    let script: Script

    /// What follows "Noto Sans" in the name of the family for this script and language.
    private var variety: String {
        guard script.isEastAsian else { return script.name }
        let parts = (settings.language ?? "").lowercased().split(separator: "-")
        if parts.first == "ko" || parts.isEmpty && script.tag == "Hang" { return "CJK KR" }
        guard parts.first == "zh" else { return "CJK JP" }
        return parts.contains("hk")
            ? "CJK HK" : parts.contains("hant") || parts.contains("tw") ? "CJK TC" : "CJK SC"
    }

    /// The fonts that list the character, best first.
    func fonts(for character: [Unicode.Scalar], colored: Bool) -> [InstalledFont] {
        guard let base = character.first(where: { !$0.properties.isDefaultIgnorableCodePoint }) else {
            return []
        }
        // Noto has a family for each script, drawn to go together.
        let styles = settings.design == .serif ? ["Noto Serif", "Noto Sans"] : ["Noto Sans", "Noto Serif"]
        let preferred = colored ? ["Noto Color Emoji"] : styles.map { "\($0) \(variety)" } + styles
        let ranked = InstalledFont.all.filter { $0.covers(base) && $0.isColored == colored }.map { font in
            let family = font.families.first ?? ""
            let lacksLanguage = settings.language.map { !font.supports(language: $0) } ?? false
            let rank = (
                lacksLanguage ? 1 : 0,
                preferred.firstIndex { family.utf8.starts(with: $0.utf8) } ?? preferred.count,
                family, font.distance(weight: settings.weight, italic: settings.isItalic), font.path,
                font.index
            )
            return (rank: rank, font: font)
        }
        return ranked.sorted { $0.rank < $1.rank }.map(\.font)
    }
}
