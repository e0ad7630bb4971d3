import GlyphFiles
import GlyphSupport
import GlyphValidate

extension Validator {
    /// What is wrong with the SVG or SVGZ file at `path`. One that cannot be read gives a finding, not an error.
    public func validate(path: String) -> [Finding] {
        validate(file: path) { limit throws(Diagnostic) in try File.read(path, limit: limit) }
    }

    /// What is wrong with the SVG on standard input.
    package func validateInput() -> [Finding] { validate(file: "-", reading: Stream.input.readAll) }

    private func validate(file: String, reading read: (_ limit: Int) throws(Diagnostic) -> [UInt8])
        -> [Finding]
    {
        do {
            return validate(bytes: try read(Limits.svgFileBytes), file: file)
        } catch {
            return findings(forUnreadable: file, error)
        }
    }
}
