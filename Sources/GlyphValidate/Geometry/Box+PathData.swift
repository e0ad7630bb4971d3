extension Box {
    /// The bounds of the ends of a path's segments. Curves may bulge past them.
    /// `nil` if the data is malformed.
    init?(pathData: String) {
        var scanner = NumberScanner(pathData)
        var tracer = PathTracer()
        while let command = scanner.readByte() {
            guard tracer.follow(command, numbers: scanner.readNumbers()) else { return nil }
        }
        self.init(around: tracer.points)
    }
}

/// Collects the point at which each segment of a path ends.
private struct PathTracer {
    private(set) var points: [Box.Point] = []
    private var current = Box.Point(x: 0, y: 0)
    private var subpathStart = Box.Point(x: 0, y: 0)

    /// Follows a command, which repeats for as long as it has numbers. Returns whether it is valid.
    mutating func follow(_ command: UInt8, numbers: [Double]) -> Bool {
        let letter = Unicode.Scalar(command.asciiLowercased)
        if letter == "z" {
            current = subpathStart
            return true
        }
        guard let arity = Self.arity(of: letter), numbers.count.isMultiple(of: arity) else { return false }
        let isRelative = command.isASCIILowercase
        for start in stride(from: 0, to: numbers.count, by: arity) {
            let origin = isRelative ? current : Box.Point(x: 0, y: 0)
            let last = start + arity - 1
            switch letter {
            case "h": current.x = origin.x + numbers[last]
            case "v": current.y = origin.y + numbers[last]
            default: current = Box.Point(x: origin.x + numbers[last - 1], y: origin.y + numbers[last])
            }
            // Further pairs after a move are lines.
            if letter == "m", start == 0 { subpathStart = current }
            points.append(current)
        }
        return true
    }

    /// How many numbers one segment takes.
    private static func arity(of letter: Unicode.Scalar) -> Int? {
        switch letter {
        case "h", "v": 1
        case "m", "l", "t": 2
        case "s", "q": 4
        case "c": 6
        case "a": 7
        default: nil
        }
    }
}
