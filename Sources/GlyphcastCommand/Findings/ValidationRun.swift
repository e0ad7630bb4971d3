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
    func outcomes(at paths: [String]) -> [Outcome] {
        let extensions = ["svg", "svgz"] + (readsPages ? Validator.pageExtensions : [])
        let files = paths.map(Path.expandingHome).flatMap { path in
            let isFolder = path != Self.standardInput && File.Status(of: path)?.isFolder == true
            return isFolder ? Folder.files(in: path, withExtensions: extensions) : [path]
        }
        // A file that has two names must not be mended by two threads.
        let distinct = mode == .check ? files : files.uniqued(by: Folder.realPath)
        return distinct.concurrentMap(outcome)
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
