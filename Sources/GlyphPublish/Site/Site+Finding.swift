import GlyphFiles
import GlyphSupport

extension Site {
    /// The path of the site file that a user means: the file given, or the usual one in the folder given.
    package static func find(_ given: String?) throws(Diagnostic) -> String {
        let place = Path.expandingHome(given ?? "")
        if given != nil, File.Status(of: place)?.isFolder != true { return place }
        let candidates = ["yaml", "yml", "json"].map { Path.join(place, "glyphcast." + $0) }
        guard let path = candidates.first(where: { File.Status(of: $0) != nil }) else {
            throw Diagnostic(
                "there is no \(candidates[0].quoted)", hint: "name a site file, or start one",
                remedy: .startASite)
        }
        return path
    }
}
