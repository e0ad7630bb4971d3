import GlyphSupport

/// Finds a page that nests too deeply, or has a tag with too many attributes, before Gumbo meets it. Either would take
/// quadratic time there, and Gumbo cannot be stopped.
struct PageLimits {
    /// These have no end tag, or need none.
    private static let flatNames = Set(
        "area base br col embed hr img input link meta param source track wbr p li dd dt tr td th option optgroup thead tbody tfoot colgroup"
            .split(separator: " ").map(String.init))

    private let source: [UInt8]
    private var openCounts: [String: Int] = [:]
    private var depth = 0

    static func failure(in source: [UInt8]) -> SourceDocument.Failure? {
        var limits = PageLimits(source: source)
        var index = 0
        while let open = source[index...].firstIndex(of: UInt8(ascii: "<")) {
            index = open + 1
            if let message = limits.readMarkup(at: open, movingOn: &index) {
                return SourceDocument.Failure(kind: .overLimit, message: message, offset: open)
            }
        }
        return nil
    }

    /// Returns what is past a limit, if anything is.
    private mutating func readMarkup(at open: Int, movingOn index: inout Int) -> String? {
        if source[open...].starts(with: "<!--".utf8) {
            index = source.offset(of: "-->", from: open) ?? source.count
            return nil
        }
        let isEndTag = source[open...].starts(with: "</".utf8)
        let nameStart = open + (isEndTag ? 2 : 1)
        guard nameStart < source.count, Unicode.Scalar(source[nameStart]).properties.isAlphabetic else {
            return nil
        }
        let tag = StartTag(in: source, at: open)
        let spelling = String(decoding: source[nameStart...].prefix { !$0.endsTagName }, as: UTF8.self)
        let name = spelling.lowercased()
        index = tag.end

        guard tag.attributes.count <= Limits.svgAttributes else {
            return "this element is past the limit of \(Limits.svgAttributes.grouped) attributes"
        }
        if isEndTag {
            guard openCounts[name, default: 0] > 0 else { return nil }
            openCounts[name, default: 0] -= 1
            depth -= 1
        } else if !Self.flatNames.contains(name), !source[..<tag.end].suffix(2).elementsEqual("/>".utf8) {
            openCounts[name, default: 0] += 1
            depth += 1
            if name == "script" { index = source.offset(of: "</" + spelling, from: index) ?? source.count }
        }
        return depth > Limits.pageDepth
            ? "elements nest deeper than the limit of \(Limits.pageDepth) levels" : nil
    }
}
