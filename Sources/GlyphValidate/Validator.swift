import GlyphMarkup
import GlyphSupport

/// Judges an animated SVG as a browser would. It reads only the bytes that it is given.
public struct Validator: Sendable {
    /// Where the files are meant to be shown.
    public var destination: Destination
    /// The names of rules to leave out. One that no rule has does nothing; ``Rule/init(named:)`` checks a name.
    public var ignoredRules: Set<String>

    /// A validator for one destination.
    public init(for destination: Destination = .img, ignoring ignoredRules: Set<String> = []) {
        (self.destination, self.ignoredRules) = (destination, ignoredRules)
    }

    /// What is wrong with some SVG, in order of place. `file` names it in the findings.
    public func validate(_ svg: String, file: String = "-") -> [Finding] {
        validate(bytes: Array(svg.utf8), file: file)
    }

    /// What is wrong with the content of an SVG or SVGZ file, in order of place.
    public func validate(bytes: [UInt8], file: String = "-") -> [Finding] {
        let content: [UInt8]
        do throws(Diagnostic) {
            content =
                bytes.starts(with: [0x1F, 0x8B]) ? try Gzip.unpack(bytes, limit: Limits.svgFileBytes) : bytes
            guard content.count <= Limits.svgFileBytes else {
                throw Diagnostic("the file is larger than the limit of \(Limits.svgFileBytes >> 20) MB")
            }
        } catch {
            return findings(forUnreadable: file, error)
        }
        let markup = SourceDocument(bytes: content)
        let budget = Budget(sourceLength: markup.source.count)
        var found = reports(on: markup, within: budget)
        // Styles that were followed only in part could give false findings, so then none is followed.
        if budget.isSpent { found = reports(on: markup, within: .none) }
        var locator = Locator(source: markup.source, file: file)
        return found.sorted { $0.entry.offset < $1.entry.offset }.map { rule, entry in
            let place = locator.advance(to: entry.offset)
            return Finding(
                rule: rule.name, severity: entry.isHarmless ? .warning : rule.severity,
                message: entry.complaint.message.printable,
                hint: entry.complaint.hint.printable, location: place.location, excerpt: place.excerpt,
                excerptColumn: place.column)
        }
    }

    private func reports(on markup: SourceDocument, within budget: Budget) -> [(
        rule: Rule, entry: Report.Entry
    )] {
        let document = Document(markup, destination: destination, budget: budget)
        return Rule.all.filter { !ignoredRules.contains($0.name) }.flatMap { rule in
            let report = Report()
            rule.check(document, report)
            return report.entries.map { (rule, $0) }
        }
    }

    /// The finding for a file that could not be read at all.
    package func findings(forUnreadable file: String, _ cause: Diagnostic) -> [Finding] {
        let finding = Finding(
            rule: Rule.unreadable.name, severity: .error, message: cause.message,
            hint: cause.hint ?? "check the path and the file",
            location: SourceLocation(file: file, line: 1, column: 1), excerpt: "", excerptColumn: 0)
        return ignoredRules.contains(finding.rule) ? [] : [finding]
    }
}
