import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// Judges an animated SVG as a browser would. It reads only the bytes that it is given.
public struct Validator: Sendable {
    package static let pageExtensions = ["html", "htm"]

    /// Where the files are meant to be shown.
    public var destination: Destination
    /// The names of rules to leave out. One that no rule has does nothing;
    /// ``Rule/init(named:)`` checks a name.
    public var ignoredRules: Set<String>

    /// Whether to read every file as an HTML page, whatever its name.
    package var readsOnlyPages = false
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
    ///
    /// If `file` ends in `.html` or `.htm`, the content is a page, and each `<svg>` in it is checked.
    public func validate(bytes: [UInt8], file: String = "-") -> [Finding] {
        do {
            return try review(of: bytes, file: file).findings(in: file)
        } catch {
            return findings(forUnreadable: file, error)
        }
    }

    func review(of bytes: [UInt8], file: String) throws(Diagnostic) -> Review {
        let isPage =
            readsOnlyPages || Self.pageExtensions.contains { file.asciiLowercased.hasSuffix("." + $0) }
        let content = try Self.unpacked(
            bytes, limit: isPage ? min(byteLimit, Limits.pageFileBytes) : byteLimit)
        let markup = isPage ? SourceDocument(page: content) : SourceDocument(bytes: content)
        let canBeEdited = (try? markup.savedForm.encode(markup.source)) == bytes
        return Review(
            markup, destination: isPage && destination != .email ? .inline : destination,
            ignoring: ignoredRules, canBeEdited: canBeEdited)
    }

    /// The finding for a file that could not be read at all.
    package func findings(forUnreadable file: String, _ cause: Diagnostic) -> [Finding] {
        let finding = Finding(
            rule: Rule.unreadable.name, severity: .error, message: cause.message,
            hint: cause.hint ?? "check the path and the file",
            location: SourceLocation(file: file, line: 1, column: 1), isFixable: false, cause: "",
            excerpt: "",
            excerptColumn: 0, length: 1)
        return ignoredRules.contains(finding.rule) ? [] : [finding]
    }

    /// The XML of an SVG or SVGZ file, if it is within the size limit.
    private static func unpacked(_ bytes: [UInt8], limit: Int) throws(Diagnostic) -> [UInt8] {
        if Gzip.isPacked(bytes) { return try Gzip.unpack(bytes, limit: limit) }
        guard bytes.count <= limit else {
            throw Diagnostic("the file is larger than the limit of \(limit >> 20) MB")
        }
        return bytes
    }

}
