import GlyphFiles
import GlyphSupport
import GlyphValidate

extension Validator {
    /// What is wrong with an SVG or SVGZ file, or with the pictures of an HTML page, in order of place.
    ///
    /// A file that cannot be read gives one `unreadable` finding.
    public func validate(path: String) -> [Finding] {
        do {
            return validate(bytes: try File.read(path, limit: Limits.svgFileBytes), file: path)
        } catch {
            return findings(forUnreadable: path, error)
        }
    }
}
