import GlyphMarkup
import GlyphSupport

/// Judges an animated SVG as a browser would. It reads only the bytes that it is given.
public struct Validator: Sendable {
    /// A finding whose line and column are not yet known.
    private struct Violation {
        let rule: Rule
        let entry: Report.Entry
    }

    /// Where the files are meant to be shown.
    public var destination: Destination
    /// The names of rules to leave out. One that no rule has does nothing;
    /// ``Rule/init(named:)`` checks a name.
    public var ignoredRules: Set<String>

    /// The most bytes of XML.
    package var byteLimit = Limits.svgFileBytes

    /// A validator for one destination.
    public init(for destination: Destination = .img, ignoring ignoredRules: Set<String> = []) {
        self.destination = destination
        self.ignoredRules = ignoredRules
    }

    /// What is wrong with some SVG, in order of place. `file` names it in the findings.
    public func validate(_ svg: String, file: String = "-") -> [Finding] {
        validate(bytes: Array(svg.utf8), file: file)
    }

    /// What is wrong with the content of an SVG or SVGZ file, in order of place.
    public func validate(bytes: [UInt8], file: String = "-") -> [Finding] {
        let content: [UInt8]
        do {
            content = try Self.unpacked(bytes, limit: byteLimit)
        } catch {
            return findings(forUnreadable: file, error)
        }
        let markup = SourceDocument(bytes: content)
        let inOrder = violations(in: markup).sorted { $0.entry.offset < $1.entry.offset }
        var locator = Locator(source: markup.source, file: file)
        return inOrder.map { violation in
            Self.finding(for: violation, at: locator.advance(to: violation.entry.offset))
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

    /// The XML of an SVG or SVGZ file, if it is within the size limit.
    private static func unpacked(_ bytes: [UInt8], limit: Int) throws(Diagnostic) -> [UInt8] {
        if Gzip.isPacked(bytes) { return try Gzip.unpack(bytes, limit: limit) }
        guard bytes.count <= limit else {
            throw Diagnostic("the file is larger than the limit of \(limit.wholeMegabytes) MB")
        }
        return bytes
    }

    private func violations(in markup: SourceDocument) -> [Violation] {
        let budget = Budget(sourceLength: markup.source.count)
        let found = runRules(on: markup, within: budget)
        guard budget.isSpent else { return found }
        // Styles that were followed only in part could give false findings, so check again and follow none.
        return runRules(on: markup, within: .spent)
    }

    private func runRules(on markup: SourceDocument, within budget: Budget) -> [Violation] {
        let model = SVGModel(markup, destination: destination, budget: budget)
        var violations: [Violation] = []
        for rule in Rule.all where !ignoredRules.contains(rule.name) {
            let report = Report()
            rule.check(model, report)
            violations += report.entries.map { Violation(rule: rule, entry: $0) }
        }
        return violations
    }

    private static func finding(for violation: Violation, at place: Locator.Place) -> Finding {
        let entry = violation.entry
        return Finding(
            rule: violation.rule.name,
            severity: entry.isHarmless ? .warning : violation.rule.severity,
            message: entry.complaint.message.printable,
            hint: entry.complaint.hint.printable,
            location: place.location,
            excerpt: place.excerpt,
            excerptColumn: place.excerptColumn)
    }
}
