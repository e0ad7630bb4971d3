import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// A bar that jumps from place to place and blinks. It is no part of the finished heading.
struct Caret {
    /// How long the caret is on, or off, as it blinks, in seconds.
    static let beat = 0.5
    /// How long after a round starts the caret comes on, and before it ends the caret goes off, in seconds.
    static let instant = 0.001

    /// It starts at the first.
    private var stops: [CaretStop] = []
    /// The index of the stop at each position. Stops of different texts that coincide count as one.
    private var stopIndices: [Point: Int] = [:]
    private let fontSize: Double
    private var moves: [(time: Double, value: Vector)] = []
    private var opacities: [(time: Double, value: Vector)] = []

    /// - Parameter home: Where it is at time 0.
    init(at home: CaretStop, fontSize: Double) {
        self.fontSize = fontSize
        _ = index(of: home)
    }

    mutating func move(to stop: CaretStop, at time: Double) {
        moves.append((time, Vector(Double(index(of: stop)))))
    }

    private mutating func index(of stop: CaretStop) -> Int {
        let position = Point(stop.position.x.rounded(places: 3), stop.position.y.rounded(places: 3))
        let index = stopIndices[position] ?? stops.count
        stopIndices[position] = index
        if index == stops.count { stops.append(stop) }
        return index
    }

    mutating func turn(on isOn: Bool, at time: Double) { opacities.append((time, Vector(isOn ? 1 : 0))) }

    /// Blinks while there is no typing.
    mutating func blink(from start: Double, to end: Double, endsOn: Bool) {
        let beatCount = Int((end - start) / Self.beat + 1e-9)
        let lead = start == 0 ? Self.instant : 0
        for beat in 0..<beatCount {
            turn(on: beat.isMultiple(of: 2), at: start + Double(beat) * Self.beat + lead)
        }
        turn(on: endsOn, at: endsOn ? end : end - Self.instant)
    }

    /// The caret, playing `count` rounds.
    ///
    /// - Parameter stopsMidRound: Whether the last round may be cut short, and so could leave the caret on.
    func prop(period: Double, count: Double, stopsMidRound: Bool = false) -> Prop {
        let stop = Clip(.number, Curve(from: .zero, steps: moves, duration: period))
        let opacity = Clip(.opacity, Curve(from: .zero, steps: opacities, duration: period))
        let channels = [Channel(stop, count: count), Channel(opacity, count: count)]
        var motions = [Motion(timeline: Timeline(channels), stillOpacity: 0)]
        if stopsMidRound {
            let end = count * period
            let goesOut = Curve(from: Vector(1), steps: [(end - Self.instant, .zero)], duration: end)
            motions.insert(Motion(timeline: Timeline([Channel(Clip(.opacity, goesOut), count: 1)])), at: 0)
        }
        let bar = Rect(x: -fontSize * 0.035, y: -fontSize * 0.82, width: fontSize * 0.07, height: fontSize)
        let home = stops[0].position
        return Prop(
            .caret(stops: stops, owner: nil), shape: Shape(Outline(bar), textSize: fontSize), position: home,
            motions: motions.map { PropMotion(pivot: home, motion: $0) })
    }
}

extension SplitText {
    /// Where the caret is when some units have been typed.
    func caretStop(after count: Int) -> CaretStop {
        let unit = units[max(count - 1, 0)]
        let isRight = (count > 0) != unit.isRightToLeft
        let x = isRight ? unit.box.maxX : unit.box.minX
        // In a unit with text of both directions, the cluster at that edge may be any.
        func distance(_ cluster: Int) -> Double {
            abs((isRight ? layout.clusters[cluster].box.maxX : layout.clusters[cluster].box.minX) - x)
        }
        let cluster = unit.clusters.min { distance($0) < distance($1) } ?? unit.clusters.lowerBound
        let side: CaretStop.Side = isRight != layout.clusters[cluster].isRightToLeft ? .after : .before
        return CaretStop(side, ClusterIndex(cluster, inText: index), at: Point(x, unit.baseline))
    }
}
