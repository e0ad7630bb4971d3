import GlyphFiles
import GlyphPublish
import GlyphSettings
import GlyphSupport

extension OptionSpec {
    static let each = OptionSpec(
        "each", .file(),
        "A CSV or JSON file. Makes one heading for each row, with its values in the {{fields}}.")
    static let encoding = OptionSpec(
        "encoding", .one("NAME"), "The encoding of the sheet that --each names, if it is not Unicode.")
    static let keepGoing = OptionSpec(
        "keep-going", .flag, "Makes the rows of a sheet that are sound, even if others are not.")
    static let privateFolder = OptionSpec(
        "private", .one("DIR"), "Where the index and the snippets of --each go.",
        default: "a folder within _mailings")

    static let ofMerge: [OptionSpec] = [.each, .encoding, .keepGoing, .privateFolder]
}

extension Arguments {
    /// The file that `--each` names; `nil` unless this is a merge.
    var sheetPath: String? {
        get throws(DiagnosticList) { try text(OptionSpec.each.name).map(Path.expandingHome) }
    }

    var warningsOfIdleMergeFlags: [Diagnostic] {
        guard own[OptionSpec.each.name] == nil else { return [] }
        return OptionSpec.ofMerge.filter { own[$0.name] != nil }.map {
            Diagnostic("--\($0.name) has no effect with no --each")
        }
    }

    /// Makes the request once for each row of a sheet.
    ///
    /// - Parameters:
    ///   - path: Names each row's file; for a kit, without an extension.
    ///   - example: Options that would give each row a name of its own.
    func merge(_ request: RenderRequest, sheetPath: String, path: String?, example: String) throws {
        guard let pattern = path.flatMap(PathPattern.init) else {
            throw DiagnosticList.usage(
                "each row needs a file name of its own", hint: "put a field in it, as in \(example)")
        }
        var merge = try MailMerge(
            request, sheetPath: sheetPath, encoding: text(OptionSpec.encoding.name), pattern: pattern,
            privateFolder: text(OptionSpec.privateFolder.name).map(Path.expandingHome), job: job,
            cancellation: Interruption.cancellation)
        merge.keepsGoing = try flag(OptionSpec.keepGoing.name)
        merge.isForced = try isForced
        let outcome = try Interruption.deferred {
            try ProgressLine.during("Making rows") { progress in
                merge.progress = progress
                return try merge.run()
            }
        }
        let folder = outcome.pictureFolder.isEmpty ? "." : outcome.pictureFolder
        try Console.print(
            "Made \(outcome.rowCount.counted("row")) in \(folder.quoted). "
                + "\(outcome.indexPath.quoted) lists them; keep its folder private.\n")
        // The index has a use for the base URL, with or without a kit.
        Console.report(outcome.warnings + warningsOfFlags(in: request, except: "base-url"), as: .warning)
        try outcome.faults.check()
    }
}
