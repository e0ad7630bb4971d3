import GlyphSupport

/// A curve as a run of levels, such as the whole numbers that it passes through.
package struct Levels<Level: Hashable & Sendable>: Sendable {
    private let duration: Double
    private let first: Level
    /// In rising order of time.
    private var changes: [(time: Double, level: Level)] = []

    /// The seconds to within which a change is found.
    private static var precision: Double { 1e-7 }

    /// - Parameter level: Must not come back to a level while each component of the value moves one way.
    package init(of curve: Curve, level: (Vector) -> Level) {
        duration = curve.duration
        first = level(curve.value(at: 0))
        var current = first
        let stops = (curve.breakpoints + curve.turningPoints).sorted()
        for (start, end) in zip(stops, stops.dropFirst()) {
            let levelBeforeEnd = level(curve.value(before: end))
            var time = start
            while current != levelBeforeEnd, time < end {
                time = Self.firstTime(from: time, to: end) { level(curve.value(at: $0)) != current }
                current = level(curve.value(at: time))
                changes.append((time, current))
            }
            let levelAtEnd = level(curve.value(after: end))
            if levelAtEnd != current { changes.append((end, levelAtEnd)) }
            current = levelAtEnd
        }
    }

    /// Each level once, in the order in which they are first reached.
    package var all: [Level] { ([first] + changes.map(\.level)).uniqued { $0 } }

    /// A curve that is 1 while this is the level, and 0 otherwise.
    ///
    /// - Parameter lingering: The seconds for which it stays 1 after the level has been left.
    package func presence(of level: Level, lingering: Double = 0) -> Curve {
        var steps: [(time: Double, value: Vector)] = []
        var isPresent = first == level
        for change in changes where (change.level == level) != isPresent {
            isPresent.toggle()
            if isPresent, let last = steps.last, last.time >= change.time {
                steps.removeLast()
            } else if isPresent {
                steps.append((change.time, Vector(1)))
            } else {
                steps.append((min(change.time + lingering, duration), .zero))
            }
        }
        return Curve(from: Vector(first == level ? 1 : 0), steps: steps, duration: duration)
    }

    /// By bisection. It is `end` if `holds` is true at no earlier time.
    private static func firstTime(from start: Double, to end: Double, where holds: (Double) -> Bool) -> Double
    {
        var early = start
        var late = end
        while late - early > precision {
            let middle = (early + late) / 2
            if holds(middle) { late = middle } else { early = middle }
        }
        return late
    }
}
