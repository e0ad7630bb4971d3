import GlyphScene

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
