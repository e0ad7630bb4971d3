import GlyphPlatform

/// A CSS linear gradient, resolved to stops that mix correctly in plain, straight-alpha sRGB.
package struct Gradient: Hashable, Sendable {
    package struct Stop: Hashable, Sendable {
        package var color: Color
        /// From 0 at the start of the line to 1 at its end.
        package var position: Double
    }

    enum Direction: Hashable, Sendable {
        /// Clockwise from upward.
        case degrees(Double)
        /// Each coordinate is 1 or -1.
        case corner(x: Double, y: Double)
    }

    package let stops: [Stop]
    let direction: Direction
    /// The part of CSS's gradient line that the stops cover. It is longer than 0…1 if they lie outside.
    let extent: ClosedRange<Double>

    /// The ends of the gradient line in `box`, as CSS places them: corners get the end colours exactly.
    package func line(in box: Rect) -> (start: Point, end: Point) {
        let angle =
            switch direction {
            case .degrees(let degrees): degrees * .pi / 180
            case .corner(let x, let y): atan2(x * box.height, -y * box.width)
            }
        let length = abs(box.width * sin(angle)) + abs(box.height * cos(angle))
        let span = Point(sin(angle), -cos(angle)) * length
        let start = box.center + span * (extent.lowerBound - 0.5)
        let end = box.center + span * (extent.upperBound - 0.5)
        return (start, end)
    }
}
