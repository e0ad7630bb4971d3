import Dispatch
import GlyphFiles
import GlyphSupport

/// A line on the terminal that shows how far work has come and how long it has left, once it has taken a second.
final class ProgressLine: Sendable {
    private struct State {
        var meter: ProgressMeter
        var shownText = ""
        var isOver = false
    }

    private let start = ContinuousClock.now
    private let state: Locked<State>

    /// Goes back to the start of the line, and clears it.
    private static let clearLine = "\r\u{1B}[K"
    private static let quietTime = DispatchTimeInterval.seconds(1)
    private static let refreshInterval = DispatchTimeInterval.milliseconds(200)

    /// Runs `work`, which reports the part that it has done, and wipes the line afterwards.
    static func during<Result>(
        _ activity: String, _ work: (@escaping @Sendable (Double) -> Void) throws -> Result
    ) rethrows -> Result {
        guard Stream.error.isTerminal, Workers.areAvailable else { return try work { _ in } }
        let line = ProgressLine(activity)
        line.refresh(after: quietTime)
        defer { line.wipe() }
        return try work { part in line.state.withLock { $0.meter.record(part, at: line.elapsed) } }
    }

    private init(_ activity: String) { state = Locked(State(meter: ProgressMeter(activity))) }

    private var elapsed: Double { start.duration(to: .now) / .seconds(1) }

    /// A clock draws the line, so it also shows while work has nothing to report.
    private func refresh(after delay: DispatchTimeInterval) {
        // This queue has a thread of its own, even while all cores are busy.
        DispatchQueue(label: "glyphcast.progress").asyncAfter(deadline: .now() + delay) { [self] in
            let goesOn = state.withLock { state in
                if !state.isOver { Self.show(state.meter.text(at: elapsed), in: &state) }
                return !state.isOver
            }
            if goesOn { refresh(after: Self.refreshInterval) }
        }
    }

    private func wipe() {
        state.withLock { state in
            state.isOver = true
            Self.show("", in: &state)
        }
    }

    private static func show(_ text: String, in state: inout State) {
        guard text != state.shownText else { return }
        state.shownText = text
        try? Stream.error.write(Array((clearLine + text).utf8))
    }
}

/// Words how far work has come. Times are seconds from its start.
struct ProgressMeter {
    private static let barLength = 20

    private let activity: String
    private var latest = (part: 0.0, time: 0.0)
    /// When the work last started over.
    private var startOfPass = 0.0

    init(_ activity: String) { self.activity = activity }

    mutating func record(_ part: Double, at time: Double) {
        if part < latest.part { startOfPass = latest.time }
        latest = (part, time)
    }

    func text(at time: Double) -> String {
        guard latest.part > 0, latest.part < 1 else {
            return "\(activity), \(Self.spelled(time.rounded(.down))) so far"
        }
        let filled = Int(latest.part * Double(Self.barLength))
        let bar =
            String(repeating: "#", count: filled) + String(repeating: "-", count: Self.barLength - filled)
        let end = startOfPass + (latest.time - startOfPass) / latest.part
        return
            "\(activity) [\(bar)] \(Int(latest.part * 100))%, \(Self.spelled(max(end - time, 1).rounded(.up))) left"
    }

    private static func spelled(_ seconds: Double) -> String {
        let whole = Int(seconds)
        return whole < 60 ? "\(whole) s" : "\(whole / 60) min \(whole % 60) s"
    }
}
