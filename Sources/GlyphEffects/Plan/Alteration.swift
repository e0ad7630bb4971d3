import GlyphGraphics

/// Something that an effect does to the glyphs of a unit themselves, wherever other effects move them.
package struct Alteration: Sendable {
    package enum Kind: Sendable {
        /// The glyphs show only behind an edge, which rests at the end of its sweep. Its one motion moves the edge.
        case wipe(Sweep)
        /// A band of light, which rests before the start of its sweep. Its one motion moves the band.
        case shine(Sweep, RGBA)
        /// The first motion fades the glyphs, and each further one fades a stand-in for them.
        case scramble(Alphabet)
        /// Its one motion takes the glyphs along the axis with this tag, counted from their own place on it.
        case axis(String)
    }

    package let kind: Kind
    package var motions: [Motion]
}

/// The way of an edge or a band across a unit. It has coordinates of its own, in which it runs along x.
package struct Sweep: Sendable {
    /// How far those coordinates are turned about the unit's pivot, in degrees clockwise.
    package let angle: Double
    /// All that is to be crossed, in those coordinates.
    package let area: Rect
    /// Of the edge or the band, in px.
    package let width: Double

    /// How far the edge or the band travels, in px.
    package var length: Double { area.width + width }

    /// How far a band of light leans, in degrees.
    private static let lean = 18.0

    /// A band leans within its width. This is how far its middle is from each end of that, in px.
    package func inset(ofBandAsHighAs height: Double) -> Double {
        min(abs(Transform.skew(degrees: Self.lean).c) * height / 2, width / 4)
    }

    /// - Parameter ink: From the unit's pivot.
    init(across ink: Rect, angle: Double, width: Double) {
        self.angle = angle
        self.width = width
        area = ink.applying(.rotation(degrees: -angle)).integral
    }
}

/// The characters that stand in for others.
package struct Alphabet: Hashable, Sendable {
    /// `nil` for characters of the same kind as each that they stand in for.
    package let characters: String?
    package let seed: Int

    /// A number in 0…1 by which to choose, that is the same on every machine.
    package func noise(_ index: Int) -> Double { UnitOrder(.random, seed: seed).noise(index) }
}
