/// An upright rectangle.
@usableFromInline
package struct Rect: Hashable, Sendable {
    package var minX, minY, maxX, maxY: Double

    package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    package init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
        self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
    }

    package init(_ point: Point) { self.init(x: point.x, y: point.y, width: 0, height: 0) }

    /// The rectangle of nothing: a union with it changes nothing.
    @usableFromInline
    package static let null = Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)

    package var isNull: Bool { !(minX <= maxX && minY <= maxY) }
    package var width: Double { maxX - minX }
    package var height: Double { maxY - minY }
    package var origin: Point { Point(minX, minY) }
    package var center: Point { Point((minX + maxX) / 2, (minY + maxY) / 2) }

    @usableFromInline
    package func union(_ other: Rect) -> Rect {
        Rect(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    package func intersection(_ other: Rect) -> Rect {
        let common = Rect(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
        return common.isNull ? .null : common
    }

    package func offset(by shift: Point) -> Rect {
        Rect(minX: minX + shift.x, minY: minY + shift.y, maxX: maxX + shift.x, maxY: maxY + shift.y)
    }

    package func outset(by margin: Double) -> Rect {
        Rect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    /// The smallest rectangle with whole coordinates that holds this one.
    package var integral: Rect {
        Rect(
            minX: minX.rounded(.down), minY: minY.rounded(.down), maxX: maxX.rounded(.up),
            maxY: maxY.rounded(.up))
    }

    /// The bounds of the rectangle once it is transformed.
    package func applying(_ transform: Transform) -> Rect {
        guard !isNull else { return self }
        func corner(_ x: Double, _ y: Double) -> Rect { Rect(transform.apply(to: Point(x, y))) }
        return corner(minX, minY)
            .union(corner(maxX, minY))
            .union(corner(minX, maxY))
            .union(corner(maxX, maxY))
    }
}

extension Sequence {
    /// The union of each element's rectangle.
    @inlinable
    package func union(of rect: (Element) -> Rect) -> Rect {
        reduce(.null) { bounds, element in bounds.union(rect(element)) }
    }
}
