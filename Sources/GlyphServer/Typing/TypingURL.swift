import GlyphFiles
import GlyphGraphics
import GlyphHTTP
import GlyphHeading
import GlyphSettings
import GlyphSupport
import GlyphTypeset

/// The parameters of readme-typing-svg, with its defaults. As there, a name that is unknown is passed over.
struct TypingURL {
    /// An empty one keeps its turn.
    let lines: [String]
    let style: Style
    let background: Paint
    /// In px.
    let size, width, height: Double
    let isCentered: Bool
    let isCenteredVertically: Bool
    /// Whether each line has a row of its own, and stays.
    let isMultiline: Bool
    /// For each line, in seconds.
    let duration, pause: Double
    let repeats: Bool
    let isShuffled: Bool

    init(_ query: Query, assets: AssetFolder) throws(Diagnostic) {
        func isOn(_ name: String) -> Bool { query[name]?.lowercased() == "true" }
        let given = try Self.lines(in: query)
        isShuffled = isOn("random")
        lines = isShuffled ? given.shuffled() : given
        isCentered = isOn("center")
        isCenteredVertically = isOn("vCenter")
        isMultiline = isOn("multiline")
        repeats = query["repeat"] == nil || isOn("repeat")

        size = try Self.number("size", in: query, Quantity.fontSize) ?? 20
        width = try Self.number("width", in: query, Quantity(.pixels, 1...Limits.length)) ?? 400
        height = try Self.number("height", in: query, Quantity(.pixels, 1...Limits.length)) ?? 50
        let longestTurn = Limits.period / Double(lines.count)
        duration = min(
            (try Self.number("duration", in: query, .positiveNumber) ?? 5000) / 1000, longestTurn * 0.999)
        let givenPause =
            (try Self.number("pause", in: query, Quantity(.none, 0 ... .greatestFiniteMagnitude)) ?? 0) / 1000
        // People give a pause of days to keep a text on show. The longest round that we make does that too.
        pause = min(givenPause, max((longestTurn - duration).rounded(.down), 0))

        let weight = try Self.number("weight", in: query, .positiveNumber) ?? 400
        var style = Style(
            size: size, weight: weight.clamped(to: NumberField.weight.quantity.range),
            color: Self.paint(query["color"]) ?? Paint(hex: 0x36BCF7))
        NearestFont(to: query["font"] ?? "monospace").apply(to: &style, assets: assets)
        let spacing = query["letterSpacing"].flatMap { try? Length(css: $0) }
        style.letterSpacing = spacing?.pixels(fontSize: size) ?? 0
        self.style = style
        background = Self.paint(query["background"]) ?? .clear
    }

    private static func lines(in query: Query) throws(Diagnostic) -> [String] {
        let separator = query["separator"].flatMap { $0.isEmpty ? nil : $0 } ?? ";"
        let pieces = Array((query["lines"] ?? "").utf8).split(
            separator: Array(separator.utf8), omittingEmptySubsequences: false)
        guard let last = pieces.lastIndex(where: { !$0.isEmpty }) else {
            throw Diagnostic("lines is empty", hint: "give lines=First;Second")
        }
        // SVG shows any run of white space as one space, and none at the ends.
        return pieces[...last].map { piece in
            let words = String(decoding: piece, as: UTF8.self).split { $0.isASCII && $0.isWhitespace }
            return String(words.joined(separator: " ").unicodeScalars.filter(TextCheck.allows))
        }
    }

    /// As in the original, all but digits and the minus is passed over, so "2.500ms" is 2500. With no digits it is `nil`.
    private static func number(_ name: String, in query: Query, _ quantity: Quantity) throws(Diagnostic)
        -> Double?
    {
        let kept = (query[name] ?? "").filter { $0.isASCII && ($0.isNumber || $0 == "-") }
        let sign = kept.hasPrefix("-") ? "-" : ""
        let digits = kept.dropFirst(sign.count).prefix(while: \.isNumber)
        return digits.isEmpty ? nil : try quantity.parse(sign + digits, for: name)
    }

    /// All but hexadecimal digits is passed over. It is `nil` unless 3, 4, 6 or 8 are left.
    private static func paint(_ text: String?) -> Paint? {
        text.flatMap { try? Paint(css: "#" + $0.filter { $0.isASCII && $0.isHexDigit }) }
    }
}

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
