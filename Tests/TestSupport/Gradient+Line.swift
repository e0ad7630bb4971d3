import Glyphcast

extension Gradient {
    /// The ends of a linear gradient.
    package func line(in box: Rect) throws -> (start: Point, end: Point) {
        guard case .line(let start, let end) = geometry(in: box) else {
            throw TestFailure("not a linear gradient")
        }
        return (start, end)
    }
}
