import GlyphEffects
import GlyphHeading
import GlyphScene
import GlyphSupport

/// Plays the effects of a row so that they keep time with each other.
///
/// Each is first played by itself, to learn how long it takes. Then a shorter one is played again, as many whole
/// times as fit into the longest, and swaps that hold their words equally long are made to change together.
struct EffectSynchronizer {
    /// How one effect fits into a round.
    private struct Fit {
        /// How often it goes round.
        var cycles = 1.0
        var beat: Double?
    }

    /// Swaps that change together.
    private struct Lockstep {
        var effects: [Int] = []
        var beat = 0.0
        /// After how many changes all are back at their first alternatives.
        var stepCount = 1
    }

    /// The index of the row's own effect.
    private static let rowEffect = 0

    let effects: [ScheduledEffect]
    /// One for each effect, with times that start as the effects do.
    private(set) var played: [PlayedEffect] = []
    /// The length of a round, in seconds; 0 if nothing moves.
    private(set) var period = 0.0
    /// If the stay that was given leaves some text of a change unseen: one that would not, in seconds.
    private(set) var stayThatShowsAll: Double?
    private let runner: EffectRunner
    private let pacings: [Pacing]

    /// - Parameter pacing: How an effect would be played by itself.
    init(_ effects: [ScheduledEffect], runner: EffectRunner, pacing: (ScheduledEffect) -> Pacing)
        throws(Diagnostic)
    {
        self.effects = effects
        self.runner = runner
        pacings = effects.map(pacing)
        for (scheduled, pacing) in zip(effects, pacings) {
            played.append(try runner.part(of: scheduled, pacing: pacing))
        }
    }

    /// How long those effects take that bring their text about.
    var entryTime: Double {
        effects.indices.filter { effects[$0].playsOnce }.map { played[$0].output.entryTime }.max() ?? 0
    }

    /// How often a round plays.
    var playback: Playback { pacings[(repeating.first ?? moving.first) ?? Self.rowEffect].playback }

    /// How long the effects that play once take, if others go round meanwhile.
    var leadIn: Double {
        guard !repeating.isEmpty else { return 0 }
        return moving.filter { !isRepeating($0) }.map { played[$0].output.entryTime }.max() ?? 0
    }

    private var moving: [Int] { effects.indices.filter { played[$0].output.period > 0 } }
    private var repeating: [Int] { moving.filter(isRepeating) }

    private func isRepeating(_ index: Int) -> Bool {
        !effects[index].playsOnce || pacings[index].playback.repeats.count > 1
    }

    // MARK: With no exit

    /// Gives the effects one period, which is no shorter than `sharedPeriod`.
    mutating func shareRounds(sharedPeriod: Double?) throws(Diagnostic) {
        let sharing = repeating.isEmpty ? moving : repeating
        guard !sharing.isEmpty else { return }
        let locksteps = try locksteps()
        let ownPeriods =
            sharing.map { played[$0].output.period } + locksteps.map { $0.beat * Double($0.stepCount) }
        period = pacings[Self.rowEffect].wholeTicks(covering: max(ownPeriods.max() ?? 0, sharedPeriod ?? 0))

        var fits = [Fit](repeating: Fit(), count: effects.count)
        // A row's own effect that plays alone fits itself to the period, and is not played twice over.
        let isRowAlone = sharing == [Self.rowEffect]
        for index in sharing where !effects[index].playsOnce && !isRowAlone {
            fits[index].cycles = Self.wholeTimes(played[index].output.period, fitsInto: period)
        }
        for lockstep in locksteps {
            let stepCount = Double(lockstep.stepCount)
            let stepsInRound = stepCount * Self.wholeTimes(lockstep.beat * stepCount, fitsInto: period)
            for index in lockstep.effects {
                fits[index] = Fit(
                    cycles: stepsInRound / Double(effects[index].textCount), beat: period / stepsInRound)
            }
        }
        for index in sharing where played[index].output.period < period || fits[index].beat != nil {
            var pacing = pacings[index]
            pacing.sharedPeriod = period / fits[index].cycles
            pacing.beat = fits[index].beat
            if case .times(let rounds) = pacing.playback.repeats {
                pacing.playback.repeats = .times(rounds * Int(fits[index].cycles))
            }
            played[index] = try runner.part(of: effects[index], pacing: pacing)
        }
    }

    // MARK: Before an exit

    /// Plays the effects until an exit, and returns when that starts.
    ///
    /// - Parameter stay: The time from when the text has entered; `nil` shows every text, and ends a loop at rest.
    mutating func play(staying stay: Double?) throws(Diagnostic) -> Double {
        var pacings = pacings
        for lockstep in try locksteps() {
            for index in lockstep.effects {
                pacings[index].beat = lockstep.beat
                played[index] = try runner.part(of: effects[index], pacing: pacings[index])
            }
        }
        let exitStart = stay.map { entryTime + $0 } ?? usualExitStart
        let timeToLastText = repeating.compactMap { played[$0].output.succession?.timeToLastText }.max() ?? 0
        if timeToLastText > exitStart + 1e-9 { stayThatShowsAll = usualExitStart - entryTime }
        for index in repeating {
            let rounds = (exitStart / played[index].output.period - 1e-9).rounded(.up)
            pacings[index].playback.repeats = .times(Int(rounds.clamped(to: 1...1e12)))
            pacings[index].deadline = exitStart
            played[index] = try runner.part(of: effects[index], pacing: pacings[index])
        }
        return exitStart
    }

    private var usualExitStart: Double {
        let earliest = entryTime + RowScript.usualStay
        let outputs = repeating.map { played[$0].output }
        if let showingTime = outputs.compactMap({ $0.succession?.showingTime }).max() {
            return entryTime > 0 ? max(showingTime, earliest) : showingTime
        }
        guard let longest = outputs.map(\.period).max() else { return earliest }
        return (earliest / longest - 1e-9).rounded(.up) * longest
    }

    // MARK: Swaps in step

    /// None if there is only one swap, which keeps the timing that its effect has by itself.
    private func locksteps() throws(Diagnostic) -> [Lockstep] {
        let swaps = repeating.filter {
            effects[$0].isSwap && !effects[$0].playsOnce && played[$0].output.succession != nil
        }
        guard swaps.count > 1 else { return [] }
        var lockstepsByHold: [Double: Lockstep] = [:]
        for index in swaps {
            let hold = effects[index].call.hold
            var lockstep = lockstepsByHold[hold] ?? Lockstep()
            lockstep.effects.append(index)
            lockstep.beat = max(lockstep.beat, played[index].output.succession?.longestStep ?? 0)
            lockstep.stepCount = Self.leastCommonMultiple(lockstep.stepCount, effects[index].textCount)
            try Limits.check(
                period: lockstep.beat * Double(lockstep.stepCount),
                advice: "give the swaps the same number of alternatives")
            lockstepsByHold[hold] = lockstep
        }
        return lockstepsByHold.sorted { $0.key < $1.key }.map(\.value)
    }

    private static func wholeTimes(_ part: Double, fitsInto whole: Double) -> Double {
        max((whole / part + 1e-9).rounded(.down), 1)
    }

    private static func leastCommonMultiple(_ first: Int, _ second: Int) -> Int {
        var multiple = first
        while !multiple.isMultiple(of: second) { multiple += first }
        return multiple
    }
}
