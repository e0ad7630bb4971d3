import GlyphEffects
import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Command {
    static let build = Command(
        name: "build", usage: "[FILE] [options]",
        summary: "Writes every heading of a site, from glyphcast.yaml.",
        options: [
            OptionSpec(
                "output", short: "o", .one("DIR"),
                "The folder to write to, in place of the file's own. The data file is then left alone."),
            OptionSpec("check", .flag, "Writes nothing, and fails if the output is stale."),
            OptionSpec("watch", .flag, "Builds again whenever the file, or one that it names, changes."),
            .force, .keepGoing,
        ]
    ) { arguments in
        try arguments.allowOperands(1)
        let output = try arguments.outputFolder
        let isCheck = try arguments.flag("check")
        let isForced = try arguments.flag("force")
        let keepsGoing = try arguments.flag(OptionSpec.keepGoing.name)
        let watches = try arguments.flag("watch")
        guard !(isCheck && watches) else {
            throw DiagnosticList.usage("--check and --watch do not go together")
        }
        let path = try Site.find(arguments.operands.first)
        if watches {
            watch(path, output: output, forcesFirstBuild: isForced, keepsGoing: keepsGoing)
        } else {
            try build(
                Site(path: path, output: output), isCheck: isCheck, isForced: isForced, keepsGoing: keepsGoing
            )
        }
    }

    /// Force ends with the first build that succeeds: the user cannot have meant it for names yet to be typed.
    private static func watch(_ path: String, output: String?, forcesFirstBuild: Bool, keepsGoing: Bool) {
        var isForced = forcesFirstBuild
        while true {
            let succeeded = buildAndWait(path, output: output, isForced: isForced, keepsGoing: keepsGoing)
            if succeeded { isForced = false }
        }
    }

    /// It stays a call, as the optimiser may leave out releases within a loop that has no way out.
    @inline(never)
    private static func buildAndWait(_ path: String, output: String?, isForced: Bool, keepsGoing: Bool)
        -> Bool
    {
        let watch = SiteWatch(path: path, output: output)
        var succeeded = true
        do {
            try build(watch.site, isCheck: false, isForced: isForced, keepsGoing: keepsGoing)
        } catch {
            Console.report(error)
            succeeded = false
        }
        Console.say("Watching \(path.printable) for changes")
        watch.waitForChange()
        return succeeded
    }

    private static func build(_ site: Site, isCheck: Bool, isForced: Bool, keepsGoing: Bool) throws {
        // These come first, as they may explain an error.
        Console.report(site.warnings, as: .warning)
        let outcome = try Interruption.deferred {
            try ProgressLine.during("Building") { progress in
                var build = SiteBuild(site, cancellation: Interruption.cancellation)
                build.isCheck = isCheck
                build.isForced = isForced
                build.keepsGoing = keepsGoing
                build.progress = progress
                return try build.run()
            }
        }
        try report(outcome, isCheck: isCheck)
        try outcome.skippedRows.check()
    }

    private static func report(_ outcome: Site.Outcome, isCheck: Bool) throws {
        Console.report(outcome.warnings, as: .warning)
        let headings = outcome.headingCount.counted("heading")
        let stale = outcome.written + outcome.removed
        guard !stale.isEmpty else { return Console.say("\(headings): up to date") }
        guard !isCheck else {
            throw Diagnostic(
                "the output is stale: \(stale.map(\.quoted).listed(atMost: 10))",
                hint: "run 'glyphcast build'")
        }
        Console.say(
            "\(headings): wrote \(outcome.written.count.counted("file")), removed \(outcome.removed.count.grouped)"
        )
        for path in outcome.indexPaths where outcome.written.contains(path) {
            Console.say("\(path.quoted) lists the rows; keep its folder private")
        }
    }
}
