import GlyphFiles
import GlyphSupport

/// A line on the terminal that shows how far work has come, once it has taken more than a second.
final class ProgressLine: Sendable {
    private let activity: String
    private let start = ContinuousClock.now
    private let shownPercent = Locked<Int?>(nil)

    /// Runs `work`, which reports the part that it has done, and wipes the line afterwards.
    static func during<Result>(
        _ activity: String, _ work: (@escaping @Sendable (Double) -> Void) throws -> Result
    ) rethrows -> Result {
        guard Stream.error.isTerminal else { return try work { _ in } }
        let line = ProgressLine(activity)
        defer { if line.shownPercent.withLock({ $0 }) != nil { write("") } }
        return try work(line.show)
    }

    private init(_ activity: String) { self.activity = activity }

    @Sendable private func show(_ part: Double) {
        guard start.duration(to: .now) > .seconds(1) else { return }
        shownPercent.withLock { shown in
            guard shown != Int(part * 100) else { return }
            shown = Int(part * 100)
            Self.write("\(activity) \(Int(part * 100))%")
        }
    }

    private static func write(_ text: String) { try? Stream.error.write(Array("\r\u{1B}[K\(text)".utf8)) }
}
