/// A place or an offset. In a scene the unit is the px, and y points down.
package struct Point: Hashable, Sendable {
    package var x, y: Double

    package init(_ x: Double, _ y: Double) {
        self.x = x
        self.y = y
    }

    package static let zero = Point(0, 0)

    package var length: Double { (x * x + y * y).squareRoot() }

    package func dot(_ other: Point) -> Double { x * other.x + y * other.y }

    /// The area of the parallelogram that two offsets span. Its sign says which way `other` turns from this one.
    package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

    /// The offset, turned by a right angle from the x axis toward the y axis.
    package var perpendicular: Point { Point(-y, x) }

    /// The offset, turned clockwise.
    package func turned(by degrees: Double) -> Point {
        degrees == 0 ? self : Transform.rotation(degrees: degrees).apply(to: self)
    }

    package static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
    package static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
    package static func * (a: Point, k: Double) -> Point { Point(a.x * k, a.y * k) }
}
