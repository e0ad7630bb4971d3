import GlyphCSS
import GlyphMotionTree
import GlyphSupport
import GlyphTypeset
import GlyphWebFont

/// Writes the declarations that choose a font, and embeds a subset of each typeface that they name.
final class FontRules {
    private let sheet: ScopedSheet
    private let embeds: Bool
    private(set) var embedded = EmbeddedTypefaces()

    /// - Parameter embeds: If not set, the page is to load the fonts, under their own family names.
    init(sheet: ScopedSheet, embeds: Bool) {
        self.sheet = sheet
        self.embeds = embeds
    }

    /// All but the size.
    func declarations(for font: FontSettings, in row: MotionTree.Row) -> [String] {
        var declarations: [String] = []
        var axes = font.axes.map { (tag: $0.name, value: $0.value) }
        if let typefaces = row.extras.typefaces[font], let primary = typefaces.first {
            let families =
                embeds ? typefaces.map(embed) : typefaces.filter(\.isChosen).map(\.family.cssString)
            declarations.append("font-family:" + (families + ["sans-serif"]).joined(separator: ","))
            // Margins stand in for the kerning of just these letters, at their unrounded widths. A page's own
            // emphasis has no italic in the subset, so the browser slants it.
            declarations.append(
                "font-synthesis:\(sheet.scope == .shared ? "style" : "none");text-transform:none;text-rendering:geometricPrecision"
            )
            let hasAxes = !embeds || primary.staysVariable
            axes = hasAxes ? primary.metrics.axes.map { ($0.tag, $0.value) } : []
        }
        if font.realText?.takesWeight != true { declarations.append("font-weight:" + font.weight.short()) }
        if font.isItalic { declarations.append("font-style:italic") }
        let ofMotion = row.styled.features.compactMap { try? FeatureSetting(parsing: $0) }
        let features = ofMotion + font.effectFeatures + font.features
        declarations += Self.settings("font-variation-settings", axes)
        declarations += Self.settings("font-feature-settings", features.map { ($0.name, Double($0.value)) })
        return declarations
    }

    /// Returns its family name.
    private func embed(_ typeface: Typeface) -> String {
        let name = sheet.name(for: "typeface " + typeface.edition)
        embedded.add(typeface, named: name)
        return name
    }

    /// Nothing, if there are no settings.
    private static func settings(_ property: String, _ settings: [(tag: String, value: Double)]) -> [String] {
        let items = settings.map { "\(String(($0.tag + "   ").prefix(4)).cssString) \($0.value.short())" }
        return items.isEmpty ? [] : ["\(property):\(items.joined(separator: ","))"]
    }
}

/// Typefaces to embed, each with the family name that it is given, in order of first use.
struct EmbeddedTypefaces: Sendable {
    private(set) var all: [(name: String, typeface: Typeface)] = []

    mutating func add(_ typeface: Typeface, named name: String) {
        guard let index = all.firstIndex(where: { $0.name == name }) else {
            return all.append((name, typeface))
        }
        all[index].typeface.merge(typeface)
    }

    /// An `@font-face` for each.
    ///
    /// - Parameter address: Says where a browser finds a subset.
    func faces(at address: ([UInt8]) -> String) throws(Diagnostic) -> String {
        var rules = ""
        for (name, typeface) in all {
            if let ban = typeface.licence.ban(onEmbeddingAsSubset: true) {
                throw Diagnostic(
                    "the licence of \(typeface.licence.fontName) \(ban)", hint: "let the page load the font",
                    remedy: .doNotEmbed)
            }
            let subset = try WOFF2.pack(whole: typeface.subsetTables())
            rules += "@font-face{font-family:\(name);src:url(\(address(subset)))}"
        }
        return rules
    }
}

extension String {
    /// In quotes, with an escape for every character that could mean something in CSS, HTML or a template.
    fileprivate var cssString: String {
        let escaped = unicodeScalars.map { scalar in
            let isPlain =
                scalar.properties.isAlphabetic || ("0"..."9").contains(scalar) || scalar == " "
                || scalar == "-"
            return isPlain ? String(scalar) : "\\\(String(scalar.value, radix: 16)) "
        }
        return "'\(escaped.joined())'"
    }
}
