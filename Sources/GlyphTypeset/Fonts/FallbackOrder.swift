/// Ranks installed fonts for a character that no chosen or built-in font has.
///
/// Fontconfig's own ranking follows the locale. This one gives the same fonts the same order anywhere.
struct FallbackOrder {
    /// What counts against a font, from the most important down.
    private struct Rank: Comparable {
        /// The family's place among the preferred ones.
        let preference: Int
        let lacksLanguage: Bool
        let family: String
        let styleDistance: Double
        let path: String
        let index: Int

        static func < (first: Rank, second: Rank) -> Bool { first.key < second.key }

        private var key: (Int, Int, String, Double, String, Int) {
            (preference, lacksLanguage ? 1 : 0, family, styleDistance, path, index)
        }
    }

    let settings: FontSettings
    let script: Script

    /// The fonts that list the character, best first.
    func fonts(for character: [Unicode.Scalar], colored: Bool) -> [InstalledFont] {
        guard let base = character.first(where: { !$0.properties.isDefaultIgnorableCodePoint }) else {
            return []
        }
        let preferred = colored ? ["Noto Color Emoji"] : preferredTextFamilies
        let candidates = InstalledFont.all.filter { $0.covers(base) && $0.isColored == colored }
        let ranked = candidates.map { (font: $0, rank: rank(of: $0, preferring: preferred)) }
        return ranked.sorted { $0.rank < $1.rank }.map(\.font)
    }

    private func rank(of font: InstalledFont, preferring preferred: [String]) -> Rank {
        let family = font.families.first ?? ""
        return Rank(
            preference: preferred.firstIndex { family.utf8.starts(with: $0.utf8) } ?? preferred.count,
            lacksLanguage: settings.language.map { !font.supports(language: $0) } ?? false, family: family,
            styleDistance: font.distance(weight: settings.weight, italic: settings.isItalic), path: font.path,
            index: font.index)
    }

    /// Noto has a family for each script, and they are drawn to go together.
    private var preferredTextFamilies: [String] {
        let styles = settings.design == .serif ? ["Noto Serif", "Noto Sans"] : ["Noto Sans", "Noto Serif"]
        // CJK punctuation belongs to no script, so the region's family is a choice for any.
        let varieties = [script.name, "CJK \(cjkRegion)"]
        return varieties.flatMap { variety in styles.map { "\($0) \(variety)" } } + styles
    }

    /// The suffix of the Noto CJK family whose forms and punctuation suit the language.
    private var cjkRegion: String {
        let subtags = (settings.language ?? "").lowercased().split(separator: "-")
        guard let language = subtags.first else { return script.tag == "Hang" ? "KR" : "JP" }
        if language == "ko" { return "KR" }
        if language == "yue" { return "HK" }
        guard language == "zh" else { return "JP" }
        if subtags.contains("hans") { return "SC" }
        if subtags.contains("hk") || subtags.contains("mo") { return "HK" }
        return subtags.contains("hant") || subtags.contains("tw") ? "TC" : "SC"
    }
}
