import GlyphSupport

/// A unified diff of two texts that have the same lines but for changes within them, which is all that a fix makes.
struct LineDiff {
    private static let contextLines = 3
    private static let lineFeed = UInt8(ascii: "\n")

    /// Each with its line feed, if it has one.
    private let old, new: [ArraySlice<UInt8>]

    init(old: [UInt8], new: [UInt8]) {
        self.old = Self.lines(in: old)
        self.new = Self.lines(in: new)
    }

    /// Empty if nothing has changed.
    func text(naming path: String) -> [UInt8] {
        let hunks = hunks
        guard !hunks.isEmpty else { return [] }
        // The tab tells `patch` where a name with spaces ends.
        var text = Array("--- \(path.printable)\t\n+++ \(path.printable)\t\n".utf8)
        func add(_ line: ArraySlice<UInt8>, marked mark: String) {
            text += mark.utf8
            text += line
            if line.last != Self.lineFeed { text += "\n\\ No newline at end of file\n".utf8 }
        }
        for hunk in hunks {
            let span = "\(hunk.lowerBound + 1),\(hunk.count)"
            text += "@@ -\(span) +\(span) @@\n".utf8
            for index in hunk {
                let isSame = old[index] == new[index]
                add(old[index], marked: isSame ? " " : "-")
                if !isSame { add(new[index], marked: "+") }
            }
        }
        return text
    }

    private var hunks: [Range<Int>] {
        let indices = old.indices.clamped(to: new.indices)
        var hunks: [Range<Int>] = []
        for index in indices where old[index] != new[index] {
            let lines = (index - Self.contextLines..<index + Self.contextLines + 1).clamped(to: indices)
            if let last = hunks.last, last.upperBound >= lines.lowerBound {
                hunks[hunks.count - 1] = last.lowerBound..<lines.upperBound
            } else {
                hunks.append(lines)
            }
        }
        return hunks
    }

    private static func lines(in text: [UInt8]) -> [ArraySlice<UInt8>] {
        let lines = text.split(separator: lineFeed, omittingEmptySubsequences: false)
        return lines.map { text[$0.startIndex..<min($0.endIndex + 1, text.count)] }.filter { !$0.isEmpty }
    }
}
