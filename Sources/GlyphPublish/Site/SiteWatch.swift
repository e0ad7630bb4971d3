import GlyphFiles
import GlyphPlatform

/// A site as it was read at one moment, with a way to wait until one of its files has changed.
package struct SiteWatch {
    package let site: Site
    private let paths: [String]
    private let stamps: [[Int]?]

    // In microseconds.
    private static let pollInterval: useconds_t = 100_000
    /// An editor may save a file in several steps.
    private static let timeToSettle: useconds_t = 50_000

    package init(path: String, output: String?) {
        // The site file's stamp is taken before it is read, so that no edit is missed.
        let siteStamp = File.Status(of: path)?.stamp
        site = Site(path: path, output: output)
        paths = site.inputs.paths
        stamps = paths.map { $0 == path ? siteStamp : File.Status(of: $0)?.stamp }
    }

    package func waitForChange() {
        while paths.map({ File.Status(of: $0)?.stamp }) == stamps { usleep(Self.pollInterval) }
        usleep(Self.timeToSettle)
    }
}
