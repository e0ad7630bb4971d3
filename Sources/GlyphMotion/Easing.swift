/// A cubic Bézier from (0, 0) to (1, 1) that maps elapsed time to progress, as CSS `cubic-bezier()` does.
public struct Easing: Hashable, Sendable {
    /// The coordinates of the two control points.
    public let x1, y1, x2, y2: Double

    /// An easing with control points (`x1`, `y1`) and (`x2`, `y2`). Each x is held to 0…1.
    public init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
        self.x1 = min(max(x1, 0), 1)
        self.y1 = y1
        self.x2 = min(max(x2, 0), 1)
        self.y2 = y2
    }

    /// Constant speed.
    public static let linear = Easing(0, 0, 1, 1)
    /// A quick start and a long, slow finish.
    public static let ease = Easing(0.25, 0.1, 0.25, 1)
    /// A slow start.
    public static let easeIn = Easing(0.42, 0, 1, 1)
    /// A slow finish.
    public static let easeOut = Easing(0, 0, 0.58, 1)
    /// A slow start and a slow finish.
    public static let easeInOut = Easing(0.42, 0, 0.58, 1)

    /// The progress when `fraction` of the time has passed.
    public func progress(at fraction: Double) -> Double {
        if fraction <= 0 { return 0 }
        if fraction >= 1 { return 1 }
        if x1 == y1, x2 == y2 { return fraction }
        return Self.coordinate(y1, y2, at: parameter(at: fraction))
    }

    /// The slope at the start; 0 where the curve starts vertically.
    var startSlope: Double {
        if x1 > 0 { return y1 / x1 }
        // With the first control point on the start, the curve leaves toward the second.
        if y1 == 0, x2 > 0 { return y2 / x2 }
        return 0
    }

    /// The slope at the end; 0 where the curve ends vertically.
    var endSlope: Double { Easing(1 - x2, 1 - y2, 1 - x1, 1 - y1).startSlope }

    /// The Bézier parameter at which x is `fraction`: Newton's method, kept inside a shrinking bracket.
    ///
    /// - Parameter guess: Between 0 and 1.
    func parameter(at fraction: Double, near guess: Double? = nil) -> Double {
        var low = 0.0
        var high = 1.0
        var s = guess ?? fraction
        var steps = 0
        while steps < 60 {
            let error = Self.coordinate(x1, x2, at: s) - fraction
            if abs(error) < 1e-11 { break }
            if error > 0 { high = s } else { low = s }
            // Halley's method, which needs about half of Newton's steps.
            let slope = Self.derivative(x1, x2, at: s)
            let halfBend = 3 * ((1 - s) * (x2 - 2 * x1) + s * (1 - 2 * x2 + x1))
            let next = s - error * slope / (slope * slope - error * halfBend)
            let isInBracket = next > low && next < high
            s = isInBracket ? next : (low + high) / 2
            steps += 1
        }
        return s
    }

    /// The x or the y of the curve at parameter `s`, given that of its two control points.
    static func coordinate(_ first: Double, _ second: Double, at s: Double) -> Double {
        3 * s * (1 - s) * ((1 - s) * first + s * second) + s * s * s
    }

    /// The rate at which that coordinate changes with `s`.
    static func derivative(_ first: Double, _ second: Double, at s: Double) -> Double {
        3 * (1 - s) * (1 - s) * first + 6 * s * (1 - s) * (second - first) + 3 * s * s * (1 - second)
    }
}
