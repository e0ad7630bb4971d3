import GlyphScene
import GlyphSupport

/// Plays the voices of a row so that they keep time with each other.
///
/// Each is first played by itself, to learn how long it takes. Then a shorter one is played again, as many whole
/// times as fit into the longest, and swaps that hold their words equally long are made to change together.
struct Ensemble {
    /// How one voice fits into a round.
    private struct Fit {
        /// How often it goes round.
        var cycles = 1.0
        var beat: Double?
    }

    /// Swaps that change together.
    private struct Lockstep {
        var voices: [Int] = []
        var beat = 0.0
        /// After how many changes all are back at their first alternatives.
        var stepCount = 1
    }

    /// The index of the row's own effect.
    private static let rowVoice = 0

    let voices: [Voice]
    /// One for each voice, with times that start as the voices do.
    private(set) var parts: [Part] = []
    /// The length of a round, in seconds; 0 if nothing moves.
    private(set) var period = 0.0
    /// If the stay that was given leaves some text of a change unseen: one that would not, in seconds.
    private(set) var stayThatShowsAll: Double?
    private let performer: Performer
    private let pacings: [Pacing]

    /// - Parameter pacing: How a voice would be played by itself.
    init(_ voices: [Voice], performer: Performer, pacing: (Voice) -> Pacing) throws(Diagnostic) {
        self.voices = voices
        self.performer = performer
        pacings = voices.map(pacing)
        for (voice, pacing) in zip(voices, pacings) {
            parts.append(try performer.part(of: voice, pacing: pacing))
        }
    }

    /// How long those voices take that bring their text about.
    var entryTime: Double {
        voices.indices.filter { voices[$0].playsOnce }.map { parts[$0].output.entryTime }.max() ?? 0
    }

    /// How often a round plays.
    var playback: Playback { pacings[(repeating.first ?? moving.first) ?? Self.rowVoice].playback }

    /// How long the voices that play once take, if others go round meanwhile.
    var leadIn: Double {
        guard !repeating.isEmpty else { return 0 }
        return moving.filter { !isRepeating($0) }.map { parts[$0].output.entryTime }.max() ?? 0
    }

    private var moving: [Int] { voices.indices.filter { parts[$0].output.period > 0 } }
    private var repeating: [Int] { moving.filter(isRepeating) }

    private func isRepeating(_ index: Int) -> Bool {
        !voices[index].playsOnce || pacings[index].playback.repeats.count > 1
    }

    // MARK: With no exit

    /// Gives the voices one period, which is no shorter than `sharedPeriod`.
    mutating func shareRounds(sharedPeriod: Double?) throws(Diagnostic) {
        let sharing = repeating.isEmpty ? moving : repeating
        guard !sharing.isEmpty else { return }
        let locksteps = try locksteps()
        let ownPeriods =
            sharing.map { parts[$0].output.period } + locksteps.map { $0.beat * Double($0.stepCount) }
        period = pacings[Self.rowVoice].wholeTicks(covering: max(ownPeriods.max() ?? 0, sharedPeriod ?? 0))

        var fits = [Fit](repeating: Fit(), count: voices.count)
        // A row's own effect that plays alone fits itself to the period, and is not played twice over.
        let isRowAlone = sharing == [Self.rowVoice]
        for index in sharing where !voices[index].playsOnce && !isRowAlone {
            fits[index].cycles = Self.wholeTimes(parts[index].output.period, fitsInto: period)
        }
        for lockstep in locksteps {
            let stepCount = Double(lockstep.stepCount)
            let stepsInRound = stepCount * Self.wholeTimes(lockstep.beat * stepCount, fitsInto: period)
            for index in lockstep.voices {
                fits[index] = Fit(
                    cycles: stepsInRound / Double(voices[index].textCount), beat: period / stepsInRound)
            }
        }
        for index in sharing where parts[index].output.period < period || fits[index].beat != nil {
            var pacing = pacings[index]
            pacing.sharedPeriod = period / fits[index].cycles
            pacing.beat = fits[index].beat
            if case .times(let rounds) = pacing.playback.repeats {
                pacing.playback.repeats = .times(rounds * Int(fits[index].cycles))
            }
            parts[index] = try performer.part(of: voices[index], pacing: pacing)
        }
    }

    // MARK: Before an exit

    /// Plays the voices until an exit, and returns when that starts.
    ///
    /// - Parameter stay: The time from when the text has entered; `nil` shows every text, and ends a loop at rest.
    mutating func play(staying stay: Double?) throws(Diagnostic) -> Double {
        var pacings = pacings
        for lockstep in try locksteps() {
            for index in lockstep.voices {
                pacings[index].beat = lockstep.beat
                parts[index] = try performer.part(of: voices[index], pacing: pacings[index])
            }
        }
        let exitStart = stay.map { entryTime + $0 } ?? usualExitStart
        let timeToLastText = repeating.compactMap { parts[$0].output.succession?.timeToLastText }.max() ?? 0
        if timeToLastText > exitStart + 1e-9 { stayThatShowsAll = usualExitStart - entryTime }
        for index in repeating {
            let rounds = (exitStart / parts[index].output.period - 1e-9).rounded(.up)
            pacings[index].playback.repeats = .times(Int(rounds.clamped(to: 1...1e12)))
            pacings[index].deadline = exitStart
            parts[index] = try performer.part(of: voices[index], pacing: pacings[index])
        }
        return exitStart
    }

    private var usualExitStart: Double {
        let earliest = entryTime + RowScript.usualStay
        let outputs = repeating.map { parts[$0].output }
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
            voices[$0].isSwap && !voices[$0].playsOnce && parts[$0].output.succession != nil
        }
        guard swaps.count > 1 else { return [] }
        var lockstepsByHold: [Double: Lockstep] = [:]
        for index in swaps {
            let hold = voices[index].play.effect.number(.hold)
            var lockstep = lockstepsByHold[hold] ?? Lockstep()
            lockstep.voices.append(index)
            lockstep.beat = max(lockstep.beat, parts[index].output.succession?.longestStep ?? 0)
            lockstep.stepCount = Self.leastCommonMultiple(lockstep.stepCount, voices[index].textCount)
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
