import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Effect {
    /// Letters are typed behind a caret. With several texts, each is deleted and the next typed.
    public static func typewriter(stagger: Double? = nil, hold: Double? = nil) -> Effect {
        Effect(.typewriter, numbers: ["stagger": stagger, "hold": hold])
    }
}

extension EffectDefinition {
    static let typewriter = EffectDefinition(
        name: "typewriter", kind: .entrance,
        summary: "Letters are typed behind a caret; several texts are deleted and retyped.",
        parameters: [Typewriter.stagger, .hold], canChange: true, perform: Typewriter.perform)
}

private enum Typewriter {
    static let stagger = Parameter(
        "stagger", .time, default: 0.08, help: "Time from one keystroke to the next.")
    /// The caret waits this long before it types, and is on or off for this long as it blinks.
    static let beat = 0.5

    static func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        guard Set(stage.texts).count == 1 else { return try retype(on: stage) }
        let clusters = stage.layout.clusters
        let typed = beat + Double(clusters.count - 1) * stage[stagger]
        let period = try stage.period(typed + max(stage[.hold], beat), advice: "lower stagger or hold")
        let strike = [Clip(.opacity, Curve(from: .zero, steps: [(beat, Vector(1))], duration: beat + 0.01))]
        let nodes = stage.layout.nodes { index, cluster in
            Node(
                cluster, about: cluster.origin,
                stage.entering(strike, after: Double(index) * stage[stagger], period: period))
        }
        var caret = Caret(at: start(of: stage.layout), size: stage.size)
        for (index, cluster) in clusters.enumerated() {
            caret.move(to: end(of: cluster), at: beat + Double(index) * stage[stagger])
        }
        caret.lights = [(0.001, true)]
        caret.blink(from: typed, to: period, endsLit: false)
        return EffectOutput(nodes: nodes + [caret.node(period: period, count: stage.rounds)], period: period)
    }

    static func retype(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        let (typing, deleting) = (stage[stagger], stage[stagger] / 2)
        func emptied(_ layout: TextLayout) -> Double { Double(layout.clusters.count) * deleting + beat }
        let schedule = try Schedule(stage, hold: stage[.hold]) {
            emptied($0) + Double($1.clusters.count) * typing + 0.01
        }
        var caret = Caret(at: stage.layout.clusters.last.map(end) ?? .zero, size: stage.size)
        var (nodes, idle) = ([Node](), 0.0)
        for (index, step) in schedule.steps.enumerated() {
            let (clusters, next) = (step.layout.clusters, schedule.layout(1, from: index))
            let lead = emptied(schedule.layout(-1, from: index))
            nodes += step.layout.nodes { turn, cluster in
                let passage = EnterExitCurves(
                    arriving: [.opacity: Curve(.zero, for: lead + Double(turn) * typing)],
                    leaving: [.opacity: Curve(Vector(1), for: Double(clusters.count - 1 - turn) * deleting)])
                return schedule.node(for: cluster, ofStep: index, passage)
            }
            caret.blink(from: idle, to: step.departure, endsLit: true)
            for turn in clusters.indices.reversed() {
                caret.move(
                    to: turn > 0 ? end(of: clusters[turn - 1]) : start(of: step.layout),
                    at: step.departure + Double(clusters.count - 1 - turn) * deleting)
            }
            idle = step.departure + emptied(step.layout)
            caret.move(to: start(of: next), at: idle - beat / 2)
            for (turn, cluster) in next.clusters.enumerated() {
                caret.move(to: end(of: cluster), at: idle + Double(turn) * typing)
            }
            idle += Double(next.clusters.count) * typing
        }
        caret.lights.append((idle, false))
        var node = caret.node(period: schedule.period, count: schedule.count)
        if schedule.count.isFinite {
            // The caret may be lit when a finite repeat stops, so a group around it goes out then.
            node = Node(.group([node]))
            let end = schedule.count * schedule.period
            node.timeline = Timeline([
                Channel(
                    Clip(.opacity, Curve(from: Vector(1), steps: [(end - 0.001, .zero)], duration: end)),
                    count: 1)
            ])
        }
        return EffectOutput(nodes: nodes + [node], period: schedule.period)
    }

    static func start(of layout: TextLayout) -> Point {
        layout.clusters.first.map { Point($0.isRightToLeft ? $0.box.maxX : $0.box.minX, $0.baseline) }
            ?? .zero
    }

    static func end(of cluster: Cluster) -> Point {
        Point(cluster.isRightToLeft ? cluster.box.minX : cluster.box.maxX, cluster.baseline)
    }

    /// A bar that jumps from place to place, and is no part of the finished heading.
    struct Caret {
        private let home: Point
        private let size: Double
        private var moves: [(time: Double, value: Vector)] = []
        var lights: [(time: Double, isLit: Bool)] = []

        init(at home: Point, size: Double) { (self.home, self.size) = (home, size) }

        mutating func move(to place: Point, at time: Double) {
            moves.append((time, Vector(place.x - home.x, place.y - home.y)))
        }

        /// Blinks once a second while there is no typing.
        mutating func blink(from start: Double, to end: Double, endsLit: Bool) {
            let beats = Int((end - start) / beat + 1e-9)
            lights += (0..<beats).map { (start + Double($0) * beat + (start == 0 ? 0.001 : 0), $0 % 2 == 0) }
            lights.append((endsLit ? end : end - 0.001, endsLit))
        }

        func node(period: Double, count: Double) -> Node {
            let bar = Rect(x: -size * 0.035, y: -size * 0.82, width: size * 0.07, height: size)
            var node = Node([PlacedGlyph(Glyph(shape: Outline(bar), size: size), at: home)], anchoredAt: home)
            let curves: [(Property, Curve)] = [
                (.translation, Curve(from: .zero, steps: moves, duration: period)),
                (
                    .opacity,
                    Curve(
                        from: .zero, steps: lights.map { ($0.time, Vector($0.isLit ? 1 : 0)) },
                        duration: period)
                ),
            ]
            (node.opacity, node.timeline) = (0, Timeline(curves.map { Channel(Clip($0, $1), count: count) }))
            return node
        }
    }
}
