import GlyphGraphics
import GlyphSupport

/// Checks the tracks along font axes against the fonts of a text.
struct AxisCheck {
    let effectName: String
    /// Colour glyphs are left out: nobody expects an emoji to grow bold.
    let glyphs: [Glyph]

    /// A spring may swing past the end of an axis by this share of its length, and get no warning.
    private static let allowedOvershoot = 0.1

    /// Refuses an axis that no font of the text has, and warns if only some have it.
    func warnings(aboutAxis tag: String) throws(Diagnostic) -> [Diagnostic] {
        let lacking = glyphs.filter { glyph in
            !glyph.metrics.axes.contains { $0.tag.lowercased() == tag.lowercased() }
        }
        guard !lacking.isEmpty else { return [] }
        let fonts = lacking.map(\.licence.fontName).uniqued { $0 }.listed(with: "or")
        let axis = tag == FontAxis.weightTag ? "weight axis" : "axis \(tag.quoted)"
        guard lacking.count == glyphs.count else {
            return [
                Diagnostic("there is no \(axis) in \(fonts), so \(effectName) does not reshape its letters")
            ]
        }
        let otherTags = lacking.flatMap(\.metrics.axes).map(\.tag).uniqued { $0 }
        throw Diagnostic(
            "\(effectName) needs a variable font, and there is no \(axis) in \(fonts)",
            hint: otherTags.isEmpty
                ? "that is a static font; use a variable one, as the built-in designs are"
                : "its axes are \(otherTags.listed(with: "and"))", remedy: .useAVariableFont)
    }

    /// `nil` unless the track goes well past an end of its axis.
    func warning(about axisTrack: UnitTracks.AxisTrack) -> Diagnostic? {
        let allowed = axisTrack.axis.range
        let slack = (allowed.upperBound - allowed.lowerBound) * Self.allowedOvershoot
        let range = axisTrack.track.curve().range
        guard range.lower.x < allowed.lowerBound - slack || range.upper.x > allowed.upperBound + slack else {
            return nil
        }
        let ends = "\(allowed.lowerBound.decimal()) to \(allowed.upperBound.decimal())"
        return Diagnostic(
            "the axis \(axisTrack.axis.tag) runs from \(ends), so \(effectName) stops at its ends")
    }
}
