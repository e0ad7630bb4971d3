import GlyphSupport

extension TypeSettings {
    /// Refuses an axis that none of the chosen faces has, and warns of what else they cannot do.
    func check(against faces: [FontFace]) throws(Diagnostic) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        var families: String { faces.map(\.family).listed(with: "or") }
        let known = faces.flatMap(\.axes)
        for setting in axes {
            guard let axis = known.first(where: { $0.tag == setting.tag }) else {
                let names = known.map(\.tag.description)
                throw Diagnostic(
                    "there is no axis \(setting.name.quoted) in \(families)",
                    hint: names.isEmpty
                        ? "that is not a variable font" : "the axes are \(names.listed(with: "and"))")
            }
            guard !axis.range.contains(setting.value) else { continue }
            warnings.append(
                Diagnostic(
                    "the axis \(setting.name) runs from \(axis.range.lowerBound.decimal()) to "
                        + "\(axis.range.upperBound.decimal()), so \(setting.value.clamped(to: axis.range).decimal()) is used"
                ))
        }
        if isItalic, !faces[0].isItalic,
            !faces[0].axes.contains(where: { $0.tag == "ital" || $0.tag == "slnt" })
        {
            warnings.append(
                Diagnostic(
                    "\(faces[0].family) has no italic, so it stays upright",
                    hint: "name its italic file instead"))
        }
        return warnings
    }

    /// Warns of what was asked for and has had no effect on the text.
    func leftovers(chosen: [FontFace], used: [FontFace]) -> [Diagnostic] {
        var families: String { chosen.map(\.family).listed(with: "or") }
        var warnings = features.filter { feature in
            feature.value > 0 && !(chosen + used).contains { $0.hasFeature(feature.tag) }
        }
        .map { Diagnostic("there is no feature '\($0.tag)' in \(families)") }
        if !fonts.isEmpty, !used.isEmpty, !used.contains(where: { face in chosen.contains { $0 === face } }) {
            warnings.append(
                Diagnostic(
                    "none of the text is in \(families), so other fonts draw it",
                    hint: "see which fonts draw it", remedy: .seeWhichFontsDraw))
        }
        return warnings
    }
}
