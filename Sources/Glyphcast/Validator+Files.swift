import GlyphFiles
import GlyphSupport
import GlyphValidate

extension Validator {
    /// The path that stands for standard input, in a list and in findings.
    private static let standardInput = "-"

    /// What is wrong with the SVG or SVGZ file at `path`. One that cannot be read gives a finding, not an error.
    public func validate(path: String) -> [Finding] {
        validate(file: path) { () throws(Diagnostic) in try File.read(path, limit: Limits.svgFileBytes) }
    }

    /// The findings for each file at or under some paths, checked on all cores. "-" is standard input.
    package func validateEachFile(at paths: [String]) -> [[Finding]] {
        let files = paths.map(Path.expandingHome).flatMap { path in
            let isFolder = path != Self.standardInput && File.Status(of: path)?.isFolder == true
            return isFolder ? Folder.files(in: path, withExtensions: ["svg", "svgz"]) : [path]
        }
        return files.concurrentMap { path in
            guard path == Self.standardInput else { return validate(path: path) }
            return validate(file: path) { () throws(Diagnostic) in
                try Stream.input.readAll(limit: Limits.svgFileBytes)
            }
        }
    }

    private func validate(file: String, reading read: () throws(Diagnostic) -> [UInt8]) -> [Finding] {
        do {
            return validate(bytes: try read(), file: file)
        } catch {
            return findings(forUnreadable: file, error)
        }
    }
}
