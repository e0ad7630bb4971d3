import GlyphPlatform

/// How much of a picture may be given up for a smaller file, from 1 to 100. Each encoder reads it in its own way.
package struct Quality: Comparable, Sendable {
    /// What is lost at this quality does not show.
    package static let usual = Quality(90)
    /// Nothing is lost, if the format can help it.
    package static let highest = Quality(100)

    package let level: Double

    package init(_ level: Double) { self.level = level }

    package static func < (first: Quality, second: Quality) -> Bool { first.level < second.level }

    /// How many times as far off as usual a colour may be. Below the usual quality it doubles every 25 levels.
    var coarseness: Double {
        self > .usual ? max((100 - level) / 10, 0.1) : exp2((Self.usual.level - level) / 25)
    }
}
