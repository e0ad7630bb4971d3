import GlyphFiles
import GlyphHeading
import GlyphSettings
import GlyphSupport
import GlyphTypeset

/// What stands in for a family of Google Fonts, as far as its name tells.
struct NearestFont {
    /// Words in a family's name, or whole names. The first design that has a match is taken, and Inter if none has.
    private static let signs: [(design: Design, words: String)] = [
        (
            .monospaced,
            "mono code consol courier typewriter vt323 pressstart anonymouspro cousine menlo monaco silkscreen specialelite pixel jersey"
        ),
        (
            .rounded,
            "round nunito quicksand comfortaa fredoka baloo dosis varela comic hand script marker brush pacifico lobster caveat satisfy indieflower bubblegum chewy righteous architectsdaughter shadowsintolight greatvibes kalam courgette"
        ),
        (.default, "sans"),
        (
            .serif,
            "serif slab literata playfair merriweather lora garamond baskerville cormorant crimson bitter cinzel georgia times bodoni caslon spectral alegreya arvo vollkorn abril fraunces"
        ),
    ]

    private let key: String

    init(to family: String) { key = family.trimmed.fontKey }

    /// A font among the assets is the family itself if its file is named for it, as `FiraCode-Regular.ttf` is.
    func apply(to style: inout Style, assets: AssetFolder) {
        style.design = design
        let own = assets.names(of: .font).filter { name in
            let stem = Path.stem(of: name)
            return String(stem.prefix { $0 != "-" && $0 != "[" }).fontKey == key && !stem.contains("Italic")
        }
        let best = own.first { $0.contains("Regular") } ?? own.first
        style.fonts = [best.flatMap { assets.path(of: $0, kind: .font) }].compactMap { $0 }
    }

    private var design: Design {
        let name = Array(key.utf8)
        return Self.signs.first { sign in
            sign.words.split(separator: " ").contains { name.firstRange(of: $0.utf8) != nil }
        }?.design ?? .default
    }
}
