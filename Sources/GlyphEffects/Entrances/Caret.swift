import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphTypeset

/// A bar that jumps from place to place and blinks. It is no part of the finished heading.
struct Caret {
    /// How long the caret is on, or off, as it blinks, in seconds.
    static let beat = 0.5
    /// How long after a round starts the caret comes on, and before it ends the caret goes off, in seconds.
    static let instant = 0.001

    private let home: Point
    private let fontSize: Double
    private var moves: [(time: Double, value: Vector)] = []
    private var opacities: [(time: Double, value: Vector)] = []

    /// - Parameter home: Where it is at time 0.
    init(at home: Point, fontSize: Double) {
        self.home = home
        self.fontSize = fontSize
    }

    mutating func move(to place: Point, at time: Double) {
        moves.append((time, Vector(place.x - home.x, place.y - home.y)))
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
        let translation = Clip(.translation, Curve(from: .zero, steps: moves, duration: period))
        let opacity = Clip(.opacity, Curve(from: .zero, steps: opacities, duration: period))
        let channels = [Channel(translation, count: count), Channel(opacity, count: count)]
        var motions = [Motion(timeline: Timeline(channels), stillOpacity: 0)]
        if stopsMidRound {
            let end = count * period
            let goesOut = Curve(from: Vector(1), steps: [(end - Self.instant, .zero)], duration: end)
            motions.insert(Motion(timeline: Timeline([Channel(Clip(.opacity, goesOut), count: 1)])), at: 0)
        }
        let bar = Rect(x: -fontSize * 0.035, y: -fontSize * 0.82, width: fontSize * 0.07, height: fontSize)
        return Prop(
            shape: Shape(Outline(bar), textSize: fontSize), position: home,
            carriers: motions.map { Prop.Carrier(pivot: home, motion: $0) })
    }
}

extension TextUnit {
    /// Where the caret is before the unit is typed.
    var caretStart: Point { Point(isRightToLeft ? box.maxX : box.minX, baseline) }
    /// Where the caret is after the unit is typed.
    var caretEnd: Point { Point(isRightToLeft ? box.minX : box.maxX, baseline) }
}
