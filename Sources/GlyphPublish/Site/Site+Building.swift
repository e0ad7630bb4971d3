import GlyphFiles
import GlyphHeading
import GlyphSupport

extension Site {
    /// What a build did, or what a check found.
    public struct Outcome: Sendable {
        /// The paths that were written; in a check, those that would be.
        public internal(set) var written: [String] = []
        /// The paths that were removed; in a check, those that would be.
        public internal(set) var removed: [String] = []
        /// How many headings the site has.
        public internal(set) var headingCount = 0
        /// What may not be as it was meant.
        public internal(set) var warnings: [Diagnostic] = []

        /// Why some rows of a sheet were left out, by a build that was told to keep going.
        package var skippedRows = DiagnosticList()
        /// The index of each private sheet.
        package var indexPaths: [String] = []

        /// Whether the output was already as the site file says.
        public var wasUpToDate: Bool { written.isEmpty && removed.isEmpty }
    }

    /// All that is wrong with a site.
    public struct Failure: Error, CustomStringConvertible, Sendable {
        /// In the order of their lines. Never empty.
        public let diagnostics: [Diagnostic]

        /// A line for each.
        public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
    }

    /// Brings the output up to date, whole or not at all.
    ///
    /// - Parameter force: Whether to replace files that are not as this site made them.
    @discardableResult
    public func build(force: Bool = false) throws(Failure) -> Outcome {
        var build = SiteBuild(self)
        build.isForced = force
        return try outcome(of: build)
    }

    /// Finds out what a build would change, and writes nothing.
    public func check() throws(Failure) -> Outcome {
        var build = SiteBuild(self)
        build.isCheck = true
        return try outcome(of: build)
    }

    private func outcome(of build: SiteBuild) throws(Failure) -> Outcome {
        var problems = DiagnosticList()
        guard var outcome = problems.attempt(build.run) else {
            throw Failure(diagnostics: problems.diagnostics)
        }
        outcome.warnings = warnings + outcome.warnings
        return outcome
    }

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
