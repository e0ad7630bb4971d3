import GlyphSupport

extension FontChain {
    private var chosenFaces: [FontFace] { chosen.map(\.face) }
    private var chosenFamilies: String { chosenFaces.map(\.family).listed(with: "or") }

    /// Refuses an axis that none of the chosen fonts has, and warns of what else they cannot do.
    func checkSettings() throws(Diagnostic) -> [Diagnostic] {
        guard !settings.isOfPage else { return [] }
        var warnings: [Diagnostic] = []
        for setting in settings.axes {
            if let warning = try check(setting) { warnings.append(warning) }
        }
        let face = chosenFaces[0]
        let canLean = face.isItalic || face.axes.contains { $0.tag == "ital" || $0.tag == "slnt" }
        if settings.isItalic, !canLean {
            warnings.append(
                Diagnostic(
                    "\(face.family) has no italic, so it stays upright", hint: "name its italic file instead",
                    option: "italic")
            )
        }
        return warnings
    }

    /// Warns of what was asked for and has had no effect on the text set so far.
    var warningsOfUnusedSettings: [Diagnostic] {
        guard !settings.isOfPage else { return [] }
        let usedFaces = usedFonts.map(\.face)
        let absentFeatures = settings.features.filter { feature in
            feature.value > 0 && !(chosenFaces + usedFaces).contains { $0.hasFeature(feature.tag) }
        }
        var warnings = absentFeatures.map {
            Diagnostic("there is no feature '\($0.tag)' in \(chosenFamilies)", option: "feature")
        }
        let usesChosenFace = usedFaces.contains { face in chosenFaces.contains { $0 === face } }
        if !settings.fonts.isEmpty, !usedFaces.isEmpty, !usesChosenFace,
            !chosen.contains(where: \.hasMetSVGGlyph)
        {
            warnings.append(
                Diagnostic(
                    "none of the text is in \(chosenFamilies), so other fonts draw it",
                    hint: "see which fonts draw it", remedy: .seeWhichFontsDraw))
        }
        return warnings
    }

    /// Warns of the colour glyphs in the text set so far that are not drawn as their fonts have them.
    var warningsOfColorGlyphs: [Diagnostic] {
        guard openedFonts.contains(where: { $0.hasMetSVGGlyph || $0.hasMetSweep }) else { return [] }
        let fonts = chosen + usedFonts
        func families(where isAffected: (Font) -> Bool) -> [String] {
            Set(fonts.filter(isAffected).map(\.face.family)).sorted()
        }
        let ofSVG = families(where: \.hasMetSVGGlyph).map { family in
            Diagnostic(
                "the colour glyphs of \(family) are in SVG, which cannot be drawn, so plain outlines or other fonts stand in",
                hint: "use its COLR or bitmap version")
        }
        let ofSweeps = families(where: \.hasMetSweep).map { family in
            Diagnostic("\(family) has a sweep gradient, which SVG lacks, so wedges of colour approximate it")
        }
        return ofSVG + ofSweeps
    }

    /// A warning if the value is out of the axis's range.
    private func check(_ setting: AxisSetting) throws(Diagnostic) -> Diagnostic? {
        let axes = chosenFaces.flatMap(\.axes)
        guard let axis = axes.first(where: { $0.tag == setting.tag }) else {
            let names = axes.map(\.tag.description)
            throw Diagnostic(
                "there is no axis \(setting.name.quoted) in \(chosenFamilies)",
                hint: names.isEmpty
                    ? "that is not a variable font" : "the axes are \(names.listed(with: "and"))",
                option: "axis")
        }
        guard !axis.range.contains(setting.value) else { return nil }
        let range = "\(axis.range.lowerBound.decimal()) to \(axis.range.upperBound.decimal())"
        let used = setting.value.clamped(to: axis.range).decimal()
        return Diagnostic("the axis \(setting.name) runs from \(range), so \(used) is used", option: "axis")
    }
}
