import GlyphSupport

extension Gradient {
    private static let example = "write it as linear-gradient(to right, gold, crimson 80%)"

    init(_ function: CSSFunction) throws(Diagnostic) {
        guard function.name == "linear-gradient" else {
            throw Diagnostic("\(function.name.quoted) is not supported", hint: Self.example)
        }
        var items = CSSFunction.split(function.body) { $0 == "," }.map(CSSFunction.words)
        let direction = try Self.direction(items[0])
        if direction != nil { items.removeFirst() }
        let stops = Self.unmultiplied(try Self.stops(items))
        let extent = min(0, stops[0].position)...max(1, stops[stops.count - 1].position)
        let length = extent.upperBound - extent.lowerBound
        self.init(
            stops: stops.map { Stop(color: $0.color, position: ($0.position - extent.lowerBound) / length) },
            direction: direction ?? .degrees(180), extent: extent)
    }

    private static func direction(_ words: [String]) throws(Diagnostic) -> Direction? {
        if words.count == 1, let degrees = CSSFunction.degrees(words[0]) { return .degrees(degrees) }
        guard words.first == "to" || words.first == "in" else { return nil }
        let sides = words.dropFirst()
        let x = sides.compactMap { ["left": -1.0, "right": 1][$0] }
        let y = sides.compactMap { ["top": -1.0, "bottom": 1][$0] }
        switch (x.first, y.first, sides.count) {
        case (let x?, let y?, 2): return .corner(x: x, y: y)
        case (let x?, nil, 1): return .degrees(180 - 90 * x)
        case (nil, let y?, 1): return .degrees(90 + 90 * y)
        default: throw Diagnostic("\(words.joined(separator: " ").quoted) is not a direction", hint: example)
        }
    }

    private static func stops(_ items: [[String]]) throws(Diagnostic) -> [Stop] {
        var stops: [(color: Color, position: Double?)] = []
        for words in items {
            let color = try Color(css: words.first ?? "")
            let positions = words.dropFirst().map { $0 == "0" ? 0 : CSSFunction.fraction($0) }
            guard positions.count <= 2, positions.allSatisfy({ $0.map { abs($0) <= 100 } ?? false }) else {
                throw Diagnostic(
                    "\(words.joined(separator: " ").quoted) is not a colour stop",
                    hint: "give a colour and at most two percentages")
            }
            stops += (positions.isEmpty ? [nil] : positions).map { (color, $0) }
        }
        guard (2...256).contains(stops.count) else {
            throw Diagnostic("a gradient needs from 2 to 256 colours", hint: example)
        }
        // As in CSS, no stop lies before an earlier one, and those without a position spread out evenly.
        var placed = [Stop(color: stops[0].color, position: stops[0].position ?? 0)]
        for index in stops.indices.dropFirst() where stops[index].position != nil || index == stops.count - 1
        {
            let (first, start) = (placed.count, placed[placed.count - 1].position)
            let step = (max(start, stops[index].position ?? 1) - start) / Double(index - first + 1)
            placed += (first...index).map {
                Stop(color: stops[$0].color, position: start + step * Double($0 - first + 1))
            }
        }
        return placed
    }

    /// CSS mixes premultiplied colours and SVG straight ones. Where alpha changes, extra stops close the gap.
    private static func unmultiplied(_ stops: [Stop]) -> [Stop] {
        var result = [stops[0]]
        for (from, to) in zip(stops, stops.dropFirst()) {
            if case .rgba(let a) = from.color, case .rgba(let b) = to.color, a.alpha != b.alpha {
                let fractions = a.alpha == 0 ? [0] : b.alpha == 0 ? [1] : (1..<8).map { Double($0) / 8 }
                result += fractions.map { fraction in
                    let alpha = a.alpha + (b.alpha - a.alpha) * fraction
                    let share = a.alpha == 0 ? 1 : b.alpha == 0 ? 0 : b.alpha * fraction / alpha
                    var color = a.mixed(with: b, by: share)
                    color.alpha = alpha
                    return Stop(
                        color: .rgba(color),
                        position: from.position + (to.position - from.position) * fraction)
                }
            }
            result.append(to)
        }
        return result
    }
}
