/// A colour's three numbers, in the order in which its space lists them.
struct ColorCoordinates {
    let x, y, z: Double

    init(_ x: Double, _ y: Double, _ z: Double) {
        self.x = x
        self.y = y
        self.z = z
    }

    func map(_ transform: (Double) -> Double) -> ColorCoordinates {
        ColorCoordinates(transform(x), transform(y), transform(z))
    }
}
