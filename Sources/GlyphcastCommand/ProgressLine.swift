import GlyphFiles
import GlyphSupport

/// A line on the terminal that shows how far work has come, once it has taken more than a second.
final class ProgressLine: Sendable {
    private let activity: String
    private let start = ContinuousClock.now
    private let shownPercent = Locked<Int?>(nil)

    /// Goes back to the start of the line, and clears it.
    private static let clearLine = "\r\u{1B}[K"

    /// Runs `work`, which reports the part that it has done, and wipes the line afterwards.
    static func during<Result>(
        _ activity: String, _ work: (@escaping @Sendable (Double) -> Void) throws -> Result
    )
        rethrows -> Result
    {
        guard Stream.error.isTerminal else { return try work { _ in } }
        let line = ProgressLine(activity)
        defer { line.wipe() }
        return try work(line.show)
    }

    private init(_ activity: String) { self.activity = activity }

    @Sendable private func show(_ part: Double) {
        guard start.duration(to: .now) > .seconds(1) else { return }
        let percent = Int(part * 100)
        shownPercent.withLock { shown in
            guard shown != percent else { return }
            shown = percent
            Self.replaceLine(with: "\(activity) \(percent)%")
        }
    }

    private func wipe() {
        let wasShown = shownPercent.withLock { $0 != nil }
        if wasShown { Self.replaceLine(with: "") }
    }

    private static func replaceLine(with text: String) {
        try? Stream.error.write(Array((clearLine + text).utf8))
    }
}
