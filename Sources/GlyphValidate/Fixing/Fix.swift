import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// A change to the source that mends a fault which has exactly one right answer. None adds or removes a line.
enum Fix {
    case renameElement(SourceElement, to: String)
    case renameAttribute(String, of: SourceElement, to: String)
    /// Replaces the first `word` in the value of an attribute.
    case reword(attribute: String, of: SourceElement, from: String, to: String)
    case addAttributes([String: String], toTagAt: Int)
    /// Replaces a text that stands at an offset, or soon after it.
    case replace(String, near: Int, with: String)
    case edits([Edit])

    /// How far from its offset a text is looked for.
    private static let reach = 200

    /// `nil` if it cannot be made, or would take away a line break.
    func editsWithinLines(of markup: SourceDocument) -> [Edit]? {
        guard let edits = edits(in: markup) else { return nil }
        let joinsLines = edits.contains { markup.source[$0.range].contains(where: \.isLineBreak) }
        return joinsLines ? nil : edits
    }

    /// `nil` if the source does not spell it out, as when it comes from an entity.
    private func edits(in markup: SourceDocument) -> [Edit]? {
        let source = markup.source
        switch self {
        case .renameElement(let element, let name):
            return Self.edits(renaming: element, to: name, in: markup)
        case .renameAttribute(let old, let element, let new):
            return markup.place(of: old, in: element).map { [Edit($0.name, new)] }
        case .reword(let attribute, let element, let old, let new):
            let place =
                markup.place(of: attribute, in: element)
                ?? markup.place(of: "xlink:" + attribute, in: element)
            return place.flatMap { Edit(replacing: old, within: $0.value, of: source, with: new) }.map {
                [$0]
            }
        case .addAttributes(let values, let offset):
            guard source[offset...].first == UInt8(ascii: "<") else { return nil }
            let nameEnd = StartTag(in: source, at: offset).name.upperBound
            return [Edit(nameEnd..<nameEnd, values.map { " \($0)=\"\($1)\"" }.sorted().joined())]
        case .replace(let old, let offset, let new):
            return Edit(replacing: old, within: offset..<offset + Self.reach, of: source, with: new).map {
                [$0]
            }
        case .edits(let edits):
            return edits.isEmpty ? nil : edits
        }
    }

    private static func edits(renaming element: SourceElement, to name: String, in markup: SourceDocument)
        -> [Edit]?
    {
        let source = markup.source
        guard let tag = markup.startTag(of: element) else { return nil }
        let length = element.name.utf8.count
        let inStartTag = Edit(tag.name.suffix(length), name)
        guard !source[..<tag.end].suffix(2).elementsEqual("/>".utf8) else { return [inStartTag] }
        guard let bracket = source[tag.end..<max(element.end, tag.end)].lastIndex(of: UInt8(ascii: "<")),
            source[bracket...].starts(with: Array("</".utf8) + source[tag.name])
        else { return nil }
        let endOfName = bracket + "</".utf8.count + tag.name.count
        return [inStartTag, Edit(endOfName - length..<endOfName, name)]
    }
}

extension Collection<String> {
    /// The one name that differs from `word` only in its letter case.
    func onlyOtherCase(of word: String) -> String? {
        let lowercased = word.asciiLowercased
        let matches = filter { $0.utf8.count == word.utf8.count && $0.asciiLowercased == lowercased }.uniqued
        { $0 }
        return matches.count == 1 && matches[0] != word ? matches[0] : nil
    }
}
