import GlyphSupport

/// A family that can be asked for by name.
package struct FontFamily: Sendable {
    package let name: String
    /// Set for a built-in family.
    package let design: Design?
    package let weights: ClosedRange<Double>
    package let hasItalic: Bool
    package let isColored: Bool

    /// The built-in families, then the installed ones by name.
    package static var all: [FontFamily] {
        let builtIn = Design.allCases.map { design in
            let weights = design.makeFace(italic: false).axes.first { $0.tag == "wght" }?.range
            return FontFamily(
                name: design.family, design: design, weights: weights ?? 400...400, hasItalic: true,
                isColored: false)
        }
        let groups = Dictionary(grouping: InstalledFont.all) { $0.families.first?.printable ?? "" }
        let installed = groups.filter { name, _ in !name.isEmpty && !builtIn.contains { $0.name == name } }
        return builtIn
            + installed.sorted { $0.key < $1.key }.map { name, faces in
                let ends = faces.flatMap { [$0.weights.lowerBound, $0.weights.upperBound] }.sorted()
                return FontFamily(
                    name: name, design: nil, weights: ends[0]...ends[ends.count - 1],
                    hasItalic: faces.contains(where: \.isItalic),
                    isColored: faces.contains(where: \.isColored))
            }
    }
}
