import GlyphFiles
import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Command {
    static let apply = Command(
        name: "apply", usage: "[DIR | FILE.html]... [options]",
        summary: "Animates the headings of a built site, where they stand.",
        discussion: """
            It takes each element with data-glyphcast, and each that --select or the site file's apply: chooses. \
            A run replaces all that an earlier one added. With --cards and no --select, the heading options \
            describe the cards.
            """,
        options: [
            OptionSpec("select", .many("SELECTOR"), "Animates the elements that match, as in 'main h1'."),
            OptionSpec("cards", .flag, "Makes a link preview for each page. It needs --base-url."),
            OptionSpec(
                "site", .file(), "The site file with the rules.", default: "glyphcast.yaml, if there is one"),
            OptionSpec(
                "output", short: "o", .one("DIR"),
                "Writes a copy of the site, or of one page, and leaves the pages alone."),
            OptionSpec("check", .flag, "Writes nothing, and fails if a file would change."),
            OptionSpec("undo", .flag, "Gives each page the bytes that it had."),
            .force,
        ], takesHeadingOptions: true
    ) { arguments in
        let undoes = try arguments.flag("undo")
        let rules = try arguments.applyRules(undoes: undoes)
        var paths = arguments.operands
        if paths.isEmpty, let pages = try arguments.siteFile.flatMap(ApplyRules.pages) { paths = [pages] }
        guard !paths.isEmpty else {
            throw DiagnosticList.usage(
                "no folder or page was given", hint: "try: glyphcast apply public --select h1")
        }
        var pages = Pages(paths.map(Path.expandingHome))
        pages.output = try arguments.outputFolder
        pages.isCheck = try arguments.flag("check")
        pages.isForced = try arguments.isForced
        pages.cancellation = Interruption.cancellation
        let outcome = try Interruption.deferred {
            try ProgressLine.during("Applying") { progress in
                pages.progress = progress
                return try pages.run(rules, job: arguments.job)
            }
        }
        try report(outcome, isCheck: pages.isCheck, undoes: undoes)
    }

    /// A fault in a theme is on every page, so one that recurs is named in only its first few places.
    private static let mostPlacesNamed = 10

    private static func report(_ outcome: Pages.Outcome, isCheck: Bool, undoes: Bool) throws {
        let byMessage = Dictionary(grouping: outcome.warnings, by: \.message)
        for message in outcome.warnings.map(\.message).uniqued(by: \.self) {
            let alike = byMessage[message, default: []]
            Console.report(Array(alike.prefix(mostPlacesNamed)), as: .warning)
            if alike.count > mostPlacesNamed {
                Console.say("  and the same in \((alike.count - mostPlacesNamed).grouped) more places")
            }
        }
        let stale = outcome.written + outcome.removed
        guard !isCheck || stale.isEmpty else {
            throw Diagnostic(
                "these would change: \(stale.map(\.quoted).listed(atMost: 10))",
                hint: "run it without --check")
        }
        var subject = outcome.pageCount.counted("page")
        if !undoes { subject += ", " + outcome.headingCount.counted("heading") }
        if outcome.cardCount > 0 { subject += ", " + outcome.cardCount.counted("card") }
        let changes =
            "wrote \(outcome.written.count.counted("file")), removed \(outcome.removed.count.grouped)"
        Console.say("\(subject): \(stale.isEmpty ? "up to date" : changes)")
        if !undoes, outcome.headingCount + outcome.cardCount == 0, outcome.warnings.isEmpty {
            if !stale.isEmpty {
                Console.say("What an earlier run added is gone, as each run replaces the last.")
            }
            Console.say("Nothing is chosen. Give --select 'main h1', or put data-glyphcast on an element.")
        }
    }
}

extension Arguments {
    fileprivate var siteFile: String? {
        get throws { try text("site").map(Site.find) ?? (try? Site.find(nil)) }
    }

    fileprivate func applyRules(undoes: Bool) throws -> ApplyRules {
        let selectors = try value("select") { try $0.texts() } ?? []
        let wantsCards = try flag("cards")
        guard !undoes || (selectors.isEmpty && !wantsCards && heading.isEmpty) else {
            throw DiagnosticList.usage(
                "--undo takes out all that was added, and so takes no options for headings")
        }
        guard !undoes else { return .undoing }
        return try ApplyRules(
            siteFile: siteFile, selectors: selectors, wantsCards: wantsCards, flags: heading, job: job)
    }
}
