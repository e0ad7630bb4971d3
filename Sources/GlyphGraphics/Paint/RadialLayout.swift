import GlyphSupport

/// The shape, size and centre of a CSS `radial-gradient()`.
struct RadialLayout: Hashable, Sendable {
    /// A share of the box's width or height, and some px more.
    struct Length: Hashable, Sendable {
        var share = 0.0
        var pixels = 0.0

        static let half = Length(share: 0.5)

        func resolved(in whole: Double) -> Double { share * whole + pixels }
    }

    /// What of the box the last colour reaches.
    enum Reach: String, Sendable {
        case closestSide = "closest-side"
        case farthestSide = "farthest-side"
        case closestCorner = "closest-corner"
        case farthestCorner = "farthest-corner"
    }

    enum Size: Hashable, Sendable {
        case reaching(Reach)
        case radii(Length, Length)
    }

    var isCircle = false
    var size = Size.reaching(.farthestCorner)
    var centerX = Length.half
    var centerY = Length.half

    /// In px. A gradient with no size would not be drawn, where CSS wants its last colour.
    private static let leastRadius = 0.1

    func geometry(in box: Rect) -> GradientGeometry {
        let offset = Point(centerX.resolved(in: box.width), centerY.resolved(in: box.height))
        let center = box.origin + offset
        let radii = radii(from: offset, in: box)
        let radius = max(radii.x, Self.leastRadius)
        let squeeze = Transform.scale(1, max(radii.y, Self.leastRadius) / radius)
        return .circles(
            start: GradientGeometry.Circle(center: center, radius: 0),
            end: GradientGeometry.Circle(center: center, radius: radius), squeeze.about(center))
    }

    /// - Parameter offset: That of the centre from the box's origin.
    private func radii(from offset: Point, in box: Rect) -> Point {
        switch size {
        case .radii(let across, let down):
            return Point(across.resolved(in: box.width), down.resolved(in: box.height))
        case .reaching(let reach):
            let isClosest = reach == .closestSide || reach == .closestCorner
            func pick(_ first: Double, _ second: Double) -> Double {
                isClosest ? min(first, second) : max(first, second)
            }
            let sides = Point(
                pick(abs(offset.x), abs(box.width - offset.x)),
                pick(abs(offset.y), abs(box.height - offset.y)))
            if reach == .closestSide || reach == .farthestSide {
                return isCircle ? Point(1, 1) * pick(sides.x, sides.y) : sides
            }
            // An ellipse through a corner has the proportions of the one that touches the sides.
            return isCircle ? Point(1, 1) * sides.length : sides * 2.0.squareRoot()
        }
    }
}

extension RadialLayout {
    static let example = "write it as radial-gradient(circle at 30% 40%, gold, crimson 80%)"

    private static let shapes = ["circle", "ellipse"]
    private static let horizontalSides = ["left": 0.0, "center": 0.5, "right": 1]
    private static let verticalSides = ["top": 0.0, "center": 0.5, "bottom": 1]

    /// `nil` if the words are a colour stop.
    init?(words: [String]) throws(Diagnostic) {
        guard let first = words.first else { return nil }
        let isKeyword = first == "at" || Self.shapes.contains(first) || Reach(rawValue: first) != nil
        guard first != "in" else {
            throw Diagnostic(
                "a gradient mixes its colours only in sRGB",
                hint: "remove \(words.joined(separator: " ").quoted)")
        }
        guard isKeyword || first.first.map("0123456789+-.".contains) == true else { return nil }
        self.init()
        let sizeWords = Array(words.prefix { $0 != "at" })
        guard readSize(sizeWords) else {
            throw Self.fault(in: sizeWords, as: "a shape, or a size in px or percent")
        }
        guard sizeWords.count < words.count else { return }
        let centerWords = Array(words.dropFirst(sizeWords.count + 1))
        guard readCenter(centerWords) else {
            throw Self.fault(in: centerWords, as: "a position in words, px or percent")
        }
    }

    private static func fault(in words: [String], as meaning: String) -> Diagnostic {
        Diagnostic("\(words.joined(separator: " ").quoted) is not \(meaning)", hint: example)
    }

    /// Returns whether the words make sense.
    private mutating func readSize(_ words: [String]) -> Bool {
        let shape = words.first(where: Self.shapes.contains)
        let rest = words.filter { $0 != shape }
        guard rest.count >= words.count - 1 else { return false }
        isCircle = shape == "circle"
        if rest.isEmpty { return true }
        if rest.count == 1, let reach = Reach(rawValue: rest[0]) {
            size = .reaching(reach)
            return true
        }
        let radii = rest.compactMap(Length.init).filter { $0.share >= 0 && $0.pixels >= 0 }
        guard radii.count == rest.count else { return false }
        size = .radii(radii[0], radii[radii.count - 1])
        // A circle has one radius, which cannot be a percentage.
        if radii.count == 1 { return shape != "ellipse" && radii[0].share == 0 }
        return radii.count == 2 && !isCircle
    }

    /// Returns whether the words make sense. Keywords may come in either order.
    private mutating func readCenter(_ given: [String]) -> Bool {
        let words = given.count == 1 ? given + ["center"] : given
        guard words.count == 2 || words.count == 4 else { return false }
        var across = Array(words.prefix(words.count / 2))
        var down = Array(words.suffix(words.count / 2))
        let isVerticalFirst = ["top", "bottom"].contains(across[0]) || ["left", "right"].contains(down[0])
        if isVerticalFirst { swap(&across, &down) }
        guard let x = Self.coordinate(across, sides: Self.horizontalSides),
            let y = Self.coordinate(down, sides: Self.verticalSides)
        else { return false }
        centerX = x
        centerY = y
        return true
    }

    /// - Parameter words: A side, a length, or a side and the distance inward from it.
    private static func coordinate(_ words: [String], sides: [String: Double]) -> Length? {
        guard words.count == 2 else { return sides[words[0]].map { Length(share: $0) } ?? Length(words[0]) }
        guard let side = sides[words[0]], words[0] != "center", let distance = Length(words[1]) else {
            return nil
        }
        return side == 0 ? distance : Length(share: 1 - distance.share, pixels: -distance.pixels)
    }
}

extension RadialLayout.Length {
    /// Reads a percentage or px, of up to 100 times the box or the limit of a length.
    fileprivate init?(_ word: String) {
        if let share = CSSFunction.fraction(word), abs(share) <= 100 {
            self.init(share: share)
        } else if let pixels = Double(decimal: word, units: ["px": 1]), abs(pixels) <= Limits.length {
            self.init(pixels: pixels)
        } else {
            return nil
        }
    }
}
