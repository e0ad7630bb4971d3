import GlyphFiles
import GlyphPlatform
import Glyphcast

extension Command {
    static let build = Command(
        name: "build", usage: "[FILE] [options]",
        summary: "Writes every heading of a site, from glyphcast.yaml.",
        options: [
            OptionSpec(
                "output", short: "o", .one("DIR"), "The folder to write to, in place of the file's own."),
            OptionSpec("check", .flag, "Writes nothing, and fails if the output is stale."),
            OptionSpec("watch", .flag, "Builds again whenever the file, or one that it names, changes."),
        ]
    ) { arguments in
        try arguments.allowOperands(1)
        let (output, isCheck, watches) = (
            try arguments.outputFolder, try arguments.flag("check"), try arguments.flag("watch")
        )
        guard !(isCheck && watches) else { throw Problems.usage("--check and --watch do not go together") }
        let path = try sitePath(arguments.operands.first)
        func load() -> Site {
            var site = Site(path: path)
            if let output { (site.output, site.outputAsWritten) = (output, output) }
            return site
        }
        guard watches else { return try build(load(), isCheck: isCheck) }
        while true {
            // The site file's stamp is taken before it is read, so that no edit is missed.
            let first = File.Status(of: path)?.stamp
            let site = load()
            let stamps = [first] + site.inputs.dropFirst().map { File.Status(of: $0)?.stamp }
            var problems = Problems()
            problems.attempt { try build(site, isCheck: false) }
            Console.report(problems.diagnostics, as: .error)
            Console.say("Watching \(path.printable) for changes")
            while site.inputs.map({ File.Status(of: $0)?.stamp }) == stamps { usleep(100_000) }
            usleep(50_000)  // An editor may save in several steps.
        }
    }

    private static func sitePath(_ given: String?) throws(Diagnostic) -> String {
        if let given, File.Status(of: given)?.isFolder != true { return given }
        let candidates = ["yaml", "yml", "json"].map { Path.join(given ?? "", "glyphcast." + $0) }
        guard let path = candidates.first(where: { File.Status(of: $0) != nil }) else {
            throw Diagnostic(
                "there is no \(candidates[0].quoted)",
                hint: "name a site file, or start one with 'glyphcast init'")
        }
        return path
    }

    private static func build(_ site: Site, isCheck: Bool) throws {
        let outcome = try Interruption.deferred {
            try ProgressLine.during("Building") { progress in
                var build = SiteBuild(site)
                (build.isCheck, build.progress, build.isCancelled) = (
                    isCheck, progress, { Interruption.isRequested }
                )
                return try build.run()
            }
        }
        Console.report(outcome.warnings, as: .warning)
        let (count, stale) = (outcome.headingCount.counted("heading"), outcome.written + outcome.removed)
        guard !stale.isEmpty else { return Console.say("\(count): up to date") }
        guard isCheck else {
            return Console.say(
                "\(count): wrote \(outcome.written.count.counted("file")), removed \(outcome.removed.count.grouped)"
            )
        }
        let names = stale.prefix(10).map(\.quoted) + (stale.count > 10 ? ["\(stale.count - 10) more"] : [])
        throw Diagnostic("the output is stale: \(names.listed(with: "and"))", hint: "run 'glyphcast build'")
    }
}
