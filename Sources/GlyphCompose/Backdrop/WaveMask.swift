import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// The part of a canvas that a background with wavy edges covers: three sheets, whose edges drift past each other.
struct WaveMask {
    private struct Sheet {
        let opacity: Double
        /// In widths of the canvas. A negative one drifts to the right.
        let wavelength: Double
        /// The middle line of its edge, and the height of its crests, as shares of the edge's depth from the outside.
        let level, amplitude: Double
        /// How far it starts along its way, in wavelengths.
        let phase: Double
    }

    private static let sheets = [
        Sheet(opacity: 0.25, wavelength: 0.55, level: 0.27, amplitude: 0.25, phase: 0.3),
        Sheet(opacity: 0.35, wavelength: -0.75, level: 0.45, amplitude: 0.27, phase: 0.1),
        Sheet(opacity: 1, wavelength: 0.9, level: 0.74, amplitude: 0.24, phase: 0.65),
    ]
    /// In depths of the edge. On a narrow canvas, shorter waves would be choppy.
    private static let shortestCanvas = 12.0
    /// A cubic is nearest to half a sine wave with its controls this share of the way in from its ends.
    private static let controlShare = 0.3642

    private let canvas: Rect
    private let topDepth, bottomDepth: Double
    private let clock: WaveClock

    init(_ edge: Background.WavyEdges, on canvas: Rect, zoom: Double, clock: WaveClock) {
        self.canvas = canvas
        self.clock = clock
        topDepth = edge.topDepth / zoom
        bottomDepth = edge.bottomDepth / zoom
    }

    var mask: Mask { Mask(Node(.group(Self.sheets.map(node(for:))))) }

    private func node(for sheet: Sheet) -> Node {
        let width = max(canvas.width, Self.shortestCanvas * max(topDepth, bottomDepth))
        let travel = -(sheet.wavelength * width).rounded()
        let halfWave = abs(travel) / 2
        // It covers the canvas wherever it has drifted to.
        let first = -abs(travel) * sheet.phase - max(travel, 0)
        let crests = Array(stride(from: first, to: canvas.width + max(-travel, 0) + halfWave, by: halfWave))

        func edge(at side: Double, depth: Double) -> [Point] {
            crests.enumerated().map { index, x in
                Point(x, side + depth * (sheet.level + sheet.amplitude * (index.isMultiple(of: 2) ? 1 : -1)))
            }
        }
        let top = edge(at: canvas.minY, depth: topDepth)
        let bottom = Array(edge(at: canvas.maxY, depth: -bottomDepth).reversed())
        let steps =
            [.move(top[0])] + Self.waves(through: top) + [.line(bottom[0])] + Self.waves(through: bottom)

        var node = Node(.shape(Shape(Outline(steps))))
        node.opacity = sheet.opacity
        let drift = Curve(duration: clock.period) { [clock] time in Vector(travel * time / clock.period) }
        node.timeline = Timeline([Channel(Clip(.translation, drift), count: clock.count)])
        return node
    }

    /// - Parameter crests: Crests and troughs in turn.
    private static func waves(through crests: [Point]) -> [Outline.Step] {
        guard crests[0].y != crests[1].y else { return [.line(crests[crests.count - 1])] }
        return zip(crests, crests.dropFirst()).map { start, end in
            let handle = Point((end.x - start.x) * controlShare, 0)
            return .cubic(start + handle, end - handle, end)
        }
    }
}

/// How long the waves of an edge take to move on by their length, and how often they do, so that a picture can loop.
struct WaveClock {
    /// In seconds.
    let period: Double
    /// It may be infinite.
    let count: Double

    /// In seconds.
    private static let usualPeriod = 8.0
    /// Waves that must stop go on for at least this many seconds.
    private static let shortestRun = 5.0

    /// Lengthens the scene's rounds, or its whole time, to hold a whole number of waves.
    init(fitting scene: inout Scene, repeats: Repeat?, loopsOnlyAsWhole: Bool) {
        let textTime = scene.duration
        if textTime.isInfinite {
            scene.period *= max((Self.usualPeriod / scene.period).rounded(), 1)
            period = scene.period / Self.waveCount(in: scene.period)
            count = .infinity
            return
        }
        let isEndless = repeats?.count.isInfinite ?? true
        if isEndless, textTime == 0 || !loopsOnlyAsWhole {
            period = Self.usualPeriod
            count = .infinity
            scene.leadIn = textTime
            scene.period = period
            scene.playback.repeats = .forever
            return
        }
        let runCount = textTime == 0 ? repeats?.count ?? 1 : 1
        let leastTime = isEndless ? Self.usualPeriod : Self.shortestRun * runCount
        let time = max(textTime, leastTime)
        count = Self.waveCount(in: time)
        period = (time / count * 1000).rounded(.up) / 1000
        scene.leadIn = period * count
        scene.period = 0
        if isEndless { scene.startsOver = true }
    }

    private static func waveCount(in time: Double) -> Double { max((time / usualPeriod).rounded(), 1) }
}
