import GlyphSupport

/// The places on some axes at which glyphs are known exactly. Between them, glyphs are mixed in straight lines.
///
/// A place has one number for each axis: how far it is from the text's own value there.
package struct MasterGrid: Hashable, Sendable {
    /// For each axis, rising numbers that include 0.
    package let knots: [[Double]]

    package init(knots: [[Double]]) { self.knots = knots }

    /// Every combination of knots. The last axis changes fastest.
    package var places: [[Double]] {
        knots.reduce([[]]) { places, knots in
            places.flatMap { place in knots.map { place + [$0] } }
        }
    }

    /// The masters that make up a place, as indices into ``places``. Their shares add up to 1.
    ///
    /// A place outside the grid is taken as the nearest within it.
    package func shares(at place: [Double]) -> [(master: Int, share: Double)] {
        var shares = [(master: 0, share: 1.0)]
        for (knots, value) in zip(knots, place) {
            let lower = max(knots.partitionPoint { $0 > value } - 1, 0)
            var alongAxis = [(knot: lower, share: 1.0)]
            if lower + 1 < knots.count, value > knots[lower] {
                let progress = (value - knots[lower]) / (knots[lower + 1] - knots[lower])
                alongAxis = [(lower, 1 - progress), (lower + 1, progress)]
            }
            shares = shares.flatMap { outer in
                alongAxis.map { (outer.master * knots.count + $0.knot, outer.share * $0.share) }
            }
        }
        return shares
    }
}
