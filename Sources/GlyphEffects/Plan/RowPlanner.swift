import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Puts the motions of one row in time: its delay, its entrance, its voices and its exit.
///
/// It plans at the effects' own speed, and applies the row's tempo last.
struct RowPlanner {
    private let request: RowRequest
    private let conditions: PlayingConditions
    private let slideGroups: SlideGroups
    private let performer: Performer
    /// At the effects' own speed, in seconds.
    private let delay: Double
    /// Whether the next row starts when this one has entered.
    private let isAwaited: Bool

    init(_ request: RowRequest, conditions: PlayingConditions, delay: Double, isAwaited: Bool) {
        self.request = request
        self.conditions = conditions
        self.delay = delay * request.script.tempo
        self.isAwaited = isAwaited
        slideGroups = SlideGroups(request.sentences[0])
        performer = Performer(request, slideGroups: slideGroups)
    }

    private var script: RowScript { request.script }
    private var tick: Double { 0.001 * script.tempo }
    private var once: Playback { Playback(repeats: .times(1), trigger: conditions.trigger) }

    /// - Parameter sharedPeriod: The period of a longer row, which this one must fit.
    func row(sharedPeriod: Double?) throws(Diagnostic) -> MotionPlan.Row {
        let sharedPeriod = sharedPeriod.map { $0 * script.tempo }
        var ensemble = try Ensemble(Voice.all(in: script), performer: performer, pacing: pacing)
        var timeToExit: Double?
        if script.exit == nil {
            try ensemble.shareRounds(sharedPeriod: sharedPeriod)
        } else {
            timeToExit = try ensemble.play(staying: script.stay.map { $0 * script.tempo })
        }

        let entrance = try entrance(before: ensemble)
        let start = delay + (entrance?.output.entryTime ?? 0)
        let exit = try timeToExit.flatMap { time throws(Diagnostic) in
            try self.exit(after: ensemble, at: start + time)
        }
        var assembler = RowAssembler(request, ensemble: ensemble, start: start, slideGroups: slideGroups)
        var row = try assembler.row(entrance: entrance, exit: exit)
        row.entryTime = start + ensemble.entryTime
        row.warnings = ensemble.parts.flatMap(\.output.warnings)
        if let stay = ensemble.stayThatShowsAll { row.warnings.append(warningOfShortStay(needed: stay)) }

        if let exit {
            let playback = conditions.playback(script.repeats ?? .forever, hasEntrance: true)
            try WholeRounds(exitEnd: exit.end, playback: playback, sharedPeriod: sharedPeriod, tick: tick)
                .apply(to: &row)
        } else if ensemble.period > 0 {
            row.period = ensemble.period
            row.leadIn = start + ensemble.leadIn + (ensemble.parts.map(\.output.overrun).max() ?? 0)
        } else if entrance != nil {
            row.leadIn = max(start, assembler.sweepsEnd)
        }
        try row.speedUp(by: script.tempo)
        try Limits.check(period: row.period, advice: "raise the tempo, or shorten the stay or the delay")
        return row
    }

    /// - Parameter needed: At the effects' own speed, in seconds.
    private func warningOfShortStay(needed: Double) -> Diagnostic {
        let seconds = (needed / script.tempo * 10).rounded(.up) / 10
        return Diagnostic(
            "the exit starts before every text has been shown",
            hint: "give a stay of \(seconds.decimal()) s, or none")
    }

    private func pacing(of voice: Voice) -> Pacing {
        let repeats = script.repeats ?? voice.definition.defaultRepeat(textCount: voice.textCount)
        let playback = conditions.playback(repeats, hasEntrance: script.entrance != nil)
        var pacing = Pacing(playback: script.exit == nil ? playback : once)
        pacing.tick = tick
        pacing.startsLate = delay > 0 || script.entrance != nil
        pacing.followsEntrance = script.entrance != nil
        pacing.isFollowed = isAwaited || script.exit != nil
        return pacing
    }

    /// The entrance is played on what stands when the voices start.
    private func entrance(before ensemble: Ensemble) throws(Diagnostic) -> Part? {
        guard let play = script.entrance else { return nil }
        var pacing = Pacing(playback: once)
        pacing.isFollowed = isAwaited || script.exit != nil || ensemble.period > 0
        var part = try part(play, on: \.openingText, of: ensemble, pacing: pacing)
        part.delay(by: delay)
        return part
    }

    /// The exit is played on what stands when the voices have stopped.
    private func exit(after ensemble: Ensemble, at start: Double) throws(Diagnostic) -> Exit? {
        guard let play = script.exit else { return nil }
        let part = try part(play, on: \.closingText, of: ensemble, pacing: Pacing(playback: once))
        return Exit(part, isEntrance: play.effect.definition.kind == .entrance, start: start)
    }

    private func part(_ play: Play, on shown: (Succession) -> Int, of ensemble: Ensemble, pacing: Pacing)
        throws(Diagnostic) -> Part
    {
        let text = ensemble.parts[0].output.succession.map(shown) ?? 0
        let choice = ensemble.swapSuccessions.map { $0.map(shown) ?? 0 }
        return try performer.part(play, on: text, showing: choice, pacing: pacing)
    }
}

extension Ensemble {
    /// For each swap; `nil` if it never changes.
    var swapSuccessions: [Succession?] {
        zip(voices, parts).filter { voice, _ in voice.isSwap }.map { _, part in part.output.succession }
    }
}
