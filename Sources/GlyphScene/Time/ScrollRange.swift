import GlyphSupport

/// The part of a heading's way through the viewport in which scrolling plays its motion.
///
/// The way runs from 0, where the heading's top comes in at the bottom, to 1, where its bottom leaves at the top.
public struct ScrollRange: Hashable, Sendable {
    /// Where the motion starts.
    public var start: Double
    /// Where it has ended.
    public var end: Double

    /// By default, the motion has ended when the heading is in the middle of the viewport.
    public init(start: Double = 0.1, end: Double = 0.5) {
        self.start = start
        self.end = end
    }

    /// Reads two percentages, as in "10% 50%".
    package init(parsing text: String) throws(Diagnostic) {
        let words = text.split(whereSeparator: \.isWhitespace)
        let shares = words.compactMap { $0.hasSuffix("%") ? Double($0.dropLast()) : nil }.map { $0 / 100 }
        guard words.count == 2, shares.count == 2 else {
            throw .unreadable(text, for: "range", hint: "give two percentages, as in '10% 50%'")
        }
        self.init(start: shares[0], end: shares[1])
        try check()
    }

    package func check() throws(Diagnostic) {
        guard !(0 <= start && start < end && end <= 1) else { return }
        throw Diagnostic(
            "the range must start before it ends, and lie between 0% and 100%", option: "range")
    }
}
