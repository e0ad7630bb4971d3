import GlyphSupport

extension Gradient {
    /// A colour stop as it is written, which may have no position.
    private struct WrittenStop {
        let color: Color
        var position: Double?
    }

    init(_ function: CSSFunction) throws(Diagnostic) {
        var items = CSSFunction.split(function.body) { $0 == "," }.map(CSSFunction.words)
        // The name of a variable keeps its letter case.
        let opening = items[0].map { $0.lowercased() }
        switch function.name.lowercased() {
        case "linear-gradient":
            let given = try LinearLayout(words: opening)
            if given != nil { items.removeFirst() }
            let stops = try Self.stops(in: items, example: LinearLayout.example)
            self.init(written: stops, layout: .linear(given ?? .downward))
        case "radial-gradient":
            let given = try RadialLayout(words: opening)
            if given != nil { items.removeFirst() }
            let stops = try Self.stops(in: items, example: RadialLayout.example)
            // A circle has no negative radius.
            self.init(written: stops.starting(at: 0), layout: .radial(given ?? RadialLayout()))
        default:
            throw Diagnostic(
                "\(function.name.quoted) is not supported", hint: "use linear-gradient() or radial-gradient()"
            )
        }
    }

    private init(written stops: [Stop], layout: Layout) {
        let extent = min(0, stops[0].position)...max(1, stops[stops.count - 1].position)
        self.init(stops: stops.rescaled(from: extent), layout: layout, extent: extent)
    }

    private static func stops(in items: [[String]], example: String) throws(Diagnostic) -> [Stop] {
        withStraightAlpha(place(try writtenStops(items, example: example)))
    }

    private static func writtenStops(_ items: [[String]], example: String) throws(Diagnostic) -> [WrittenStop]
    {
        var stops: [WrittenStop] = []
        for words in items {
            let color = try Color(css: words.first ?? "")
            let positions = words.dropFirst().compactMap(position)
            guard positions.count == words.count - 1, positions.count <= 2 else {
                throw Diagnostic(
                    "\(words.joined(separator: " ").quoted) is not a colour stop",
                    hint: "give a colour and at most two percentages")
            }
            if positions.isEmpty { stops.append(WrittenStop(color: color)) }
            stops += positions.map { WrittenStop(color: color, position: $0) }
        }
        guard (2...256).contains(stops.count) else {
            throw Diagnostic("a gradient needs from 2 to 256 colours", hint: example)
        }
        return stops
    }

    /// A percentage, or a bare 0, as a fraction of the line. It may lie up to 100 lengths outside.
    private static func position(_ word: String) -> Double? {
        if word == "0" { return 0 }
        guard let fraction = CSSFunction.fraction(word), abs(fraction) <= 100 else { return nil }
        return fraction
    }

    /// As in CSS, no stop lies before an earlier one, and those without a position spread out evenly.
    private static func place(_ written: [WrittenStop]) -> [Stop] {
        var placed = [Stop(color: written[0].color, position: written[0].position ?? 0)]
        for index in written.indices.dropFirst() {
            let isLast = index == written.count - 1
            guard written[index].position != nil || isLast else { continue }
            let waiting = written[placed.count...index]
            let start = placed[placed.count - 1].position
            let end = max(start, written[index].position ?? 1)
            let step = (end - start) / Double(waiting.count)
            for (offset, stop) in waiting.enumerated() {
                placed.append(Stop(color: stop.color, position: start + step * Double(offset + 1)))
            }
        }
        return placed
    }

    /// CSS mixes premultiplied colours and SVG straight ones. Where alpha changes, extra stops close the gap.
    private static func withStraightAlpha(_ stops: [Stop]) -> [Stop] {
        var result = [stops[0]]
        for (from, to) in zip(stops, stops.dropFirst()) {
            result += extraStops(from: from, to: to)
            result.append(to)
        }
        return result
    }

    private static func extraStops(from: Stop, to: Stop) -> [Stop] {
        guard case .rgba(let first) = from.color, case .rgba(let second) = to.color,
            first.alpha != second.alpha
        else { return [] }
        func alpha(at fraction: Double) -> Double { first.alpha + (second.alpha - first.alpha) * fraction }
        func stop(at fraction: Double, shareOfSecond: Double) -> Stop {
            var color = first.mixed(with: second, by: shareOfSecond)
            color.alpha = alpha(at: fraction)
            return Stop(
                color: .rgba(color), position: from.position + (to.position - from.position) * fraction)
        }
        // A clear end has no colour of its own, so it takes that of the other end.
        if first.alpha == 0 { return [stop(at: 0, shareOfSecond: 1)] }
        if second.alpha == 0 { return [stop(at: 1, shareOfSecond: 0)] }
        let pieceCount = 8
        return (1..<pieceCount).map { piece in
            let fraction = Double(piece) / Double(pieceCount)
            return stop(at: fraction, shareOfSecond: second.alpha * fraction / alpha(at: fraction))
        }
    }
}
