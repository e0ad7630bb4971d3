/// The value of an animated property: one number, a pair such as a scale, or a colour's four channels.
package struct Vector: Hashable, Sendable {
    package var x, y, z, w: Double

    package init(_ x: Double, _ y: Double = 0, _ z: Double = 0, _ w: Double = 0) {
        self.x = x
        self.y = y
        self.z = z
        self.w = w
    }

    /// Components that are not given are 0.
    package init(components: [Double]) {
        let all = components + [0, 0, 0, 0]
        self.init(all[0], all[1], all[2], all[3])
    }

    package var components: [Double] { [x, y, z, w] }

    package static let zero = Vector(0)
    static let axes = [Vector(1), Vector(0, 1), Vector(0, 0, 1), Vector(0, 0, 0, 1)]

    package var length: Double { dot(self).squareRoot() }

    package func dot(_ other: Vector) -> Double { x * other.x + y * other.y + z * other.z + w * other.w }

    /// Applies `transform` to each component.
    func mapComponents(_ transform: (Double) -> Double) -> Vector {
        Vector(transform(x), transform(y), transform(z), transform(w))
    }

    /// Applies `operation` to each pair of components.
    package func merged(with other: Vector, _ operation: (Double, Double) -> Double) -> Vector {
        Vector(operation(x, other.x), operation(y, other.y), operation(z, other.z), operation(w, other.w))
    }

    package static func + (a: Vector, b: Vector) -> Vector {
        Vector(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w)
    }
    package static func - (a: Vector, b: Vector) -> Vector {
        Vector(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w)
    }
    package static func * (a: Vector, b: Vector) -> Vector {
        Vector(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w)
    }
    package static func * (a: Vector, k: Double) -> Vector { Vector(a.x * k, a.y * k, a.z * k, a.w * k) }

    /// Whether two values are further apart than rounding could put them.
    package func differs(from other: Vector) -> Bool { (self - other).length > 1e-6 }
}
