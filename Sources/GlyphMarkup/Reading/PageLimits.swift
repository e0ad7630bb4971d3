import GlyphSupport

/// Finds a page that nests too deeply, or has a tag with too many attributes, before Gumbo meets it. Either would take
/// quadratic time there, and Gumbo cannot be stopped. It follows HTML's rules for nesting only roughly.
struct PageLimits {
    private static let voidNames = names(
        "area base br col embed hr img input link meta param source track wbr")
    /// The next of its kind ends one of these.
    private static let selfEndingNames = names(
        "a p li dd dt tr td th option optgroup thead tbody tfoot colgroup nobr")
    /// Within one of these, those start afresh.
    private static let listNames = names("ul ol dl table select")
    /// One of these that is left open is opened again in each later block.
    private static let formattingNames = names("b big code em font i s small strike strong tt u")
    private static let mostOpenFormats = 64

    private let source: [UInt8]
    private var openNames: [String] = []
    /// By name, the different start tags of formatting that has not been closed.
    private var openFormats: [String: [ArraySlice<UInt8>]] = [:]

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
        if isEndTag { close(name) } else { start(name, tag: source[open..<tag.end]) }
        if name == "script", !isEndTag {
            index = source.offset(of: "</" + spelling, from: index) ?? source.count
        }

        if tag.attributes.count > Limits.svgAttributes {
            return "this element is past the limit of \(Limits.svgAttributes.grouped) attributes"
        }
        if openNames.count > Limits.pageDepth {
            return "elements nest deeper than the limit of \(Limits.pageDepth) levels"
        }
        if openFormats[name, default: []].count > Self.mostOpenFormats {
            return "over \(Self.mostOpenFormats) different <\(name)> tags are left open"
        }
        return nil
    }

    private mutating func start(_ name: String, tag: ArraySlice<UInt8>) {
        let closesItself =
            tag.suffix(2).elementsEqual("/>".utf8)
            && (name == "svg" || openNames.contains { $0 == "svg" || $0 == "math" })
        guard !closesItself, !Self.voidNames.contains(name) else { return }
        if Self.selfEndingNames.contains(name),
            openNames.last(where: { $0 == name || Self.listNames.contains($0) }) == name
        {
            close(name)
        }
        if Self.formattingNames.contains(name), !openFormats[name, default: []].contains(tag) {
            openFormats[name, default: []].append(tag)
        }
        openNames.append(name)
    }

    private mutating func close(_ name: String) {
        _ = openFormats[name]?.popLast()
        if let index = openNames.lastIndex(of: name) { openNames.removeSubrange(index...) }
    }

    private static func names(_ text: String) -> Set<String> {
        Set(text.split(separator: " ").map(String.init))
    }
}
