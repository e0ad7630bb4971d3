/// How far from their true colours the pixels of a palette may be, in levels of 255.
struct Tolerances {
    var whereSmooth: Int
    var onEdges: Int
    /// The most colours that are worth having for them.
    var colorLimit = Palette.mostColors

    var forStandIns: Int { onEdges * 3 / 2 }

    /// For frames that pass quickly, from the closest to ones that any picture can meet.
    static func film(_ quality: Quality) -> [Tolerances] {
        let coarseness = quality.coarseness
        guard coarseness <= 1 else { return widening(from: coarseness) }
        // With more exact colours, a film is far larger than with colours one level off, and looks no better.
        let exact = Tolerances(
            whereSmooth: 0, onEdges: Int(usualOnEdges * coarseness),
            colorLimit: coarseness < 1 ? Palette.mostColors : 127)
        return [exact, Tolerances(whereSmooth: 1, onEdges: exact.onEdges)] + widening(from: 1)
    }

    /// For a picture that is looked at closely, and may have only one pixel for each px. A band in a
    /// gradient shows sooner than a rough edge.
    static func still(_ quality: Quality) -> [Tolerances] {
        let coarseness = quality.coarseness
        guard coarseness < 2 else { return widening(from: coarseness) }
        return [6, 12].map { Tolerances(whereSmooth: 0, onEdges: Int($0 * coarseness)) }
            + widening(from: 1)
    }

    static let usualOnEdges = 18.0

    private static func widening(from coarseness: Double) -> [Tolerances] {
        sequence(first: coarseness) { $0 < 1000 ? $0 * 1.5 : nil }.map {
            Tolerances(
                whereSmooth: max(Int($0 * 1.2 - 1), 1), onEdges: Int(usualOnEdges * $0.squareRoot()))
        }
    }
}
