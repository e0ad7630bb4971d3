import GlyphFiles

extension Validator {
    /// What is wrong with the SVG or SVGZ file at `path`, or with standard input if that is "-".
    ///
    /// A file that cannot be read gives a finding, not an error.
    public func validate(path: String) -> [Finding] {
        do {
            let limit = Limits.svgFileBytes
            return validate(
                bytes: path == "-"
                    ? try Stream.input.readAll(limit: limit) : try File.read(path, limit: limit), file: path)
        } catch {
            return findings(forUnreadable: path, error)
        }
    }
}
