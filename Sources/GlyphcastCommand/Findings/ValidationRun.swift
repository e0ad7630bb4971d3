import GlyphEffects
import GlyphFiles
import GlyphHeading
import GlyphSupport
import GlyphValidate

/// Checks some files on every core, and may mend them.
struct ValidationRun: Sendable {
    enum Mode {
        case check, fix, diff
    }

    struct Outcome: Sendable {
        var findings: [Finding]
        var fixCount = 0
        /// A diff, or the mended file if it came from standard input.
        var output: [UInt8] = []
        /// Why the mended file could not be written.
        var failure: Diagnostic?
    }

    static let standardInput = "-"

    let validator: Validator
    let mode: Mode
    /// Whether a folder's HTML pages count too, and standard input is one.
    let readsPages: Bool

    /// One for each file. A folder stands for the files within it.
    func outcomes(at paths: [String], progress: @escaping @Sendable (Double) -> Void) -> [Outcome] {
        let extensions = ["svg", "svgz"] + (readsPages ? Validator.pageExtensions : [])
        let files = paths.map(Path.expandingHome).flatMap { path in
            let isFolder = path != Self.standardInput && File.Status(of: path)?.isFolder == true
            return isFolder ? Folder.files(in: path, withExtensions: extensions) : [path]
        }
        // A file that has two names must not be mended by two threads.
        let distinct = mode == .check ? files : files.uniqued(by: Folder.realPath)
        return distinct.concurrentMap(progress: progress, outcome)
    }

    private func outcome(at path: String) -> Outcome {
        let isInput = path == Self.standardInput
        var validator = validator
        validator.readsOnlyPages = isInput && readsPages
        let bytes: [UInt8]
        do {
            bytes =
                isInput
                ? try Stream.input.readAll(limit: Limits.svgFileBytes)
                : try File.read(path, limit: Limits.svgFileBytes)
        } catch {
            return Outcome(findings: validator.findings(forUnreadable: path, error))
        }
        guard mode != .check else { return Outcome(findings: validator.validate(bytes: bytes, file: path)) }

        let repair = validator.fix(bytes: bytes, file: path)
        var outcome = Outcome(findings: repair.findings, fixCount: repair.fixCount)
        if mode == .diff {
            outcome.output = LineDiff(old: repair.texts.old, new: repair.texts.new).text(naming: path)
        } else if isInput {
            outcome.output = repair.bytes
        } else if repair.fixCount > 0 {
            do {
                try FileTransaction([PlannedWrite(repair.bytes, toNamedFile: path)], inputs: InputFiles())
                    .commit()
            } catch {
                return Outcome(findings: validator.validate(bytes: bytes, file: path), failure: error)
            }
        }
        return outcome
    }
}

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
