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

/// Some bytes of the source, and the text that takes their place.
struct Edit: Hashable {
    let range: Range<Int>
    let text: String

    init(_ range: Range<Int>, _ text: String) {
        self.range = range
        self.text = text
    }

    /// Replaces the first `word` that is not part of a longer name.
    init?(replacing word: String, within range: Range<Int>, of source: [UInt8], with text: String) {
        func continuesName(at index: Int) -> Bool {
            source.indices.contains(index) && source[index].isNameCharacter
        }
        var next = range.lowerBound
        while let start = source.offset(of: word, from: next, before: range.upperBound) {
            let end = start + word.utf8.count
            let startsInName = source[start].isNameCharacter && continuesName(at: start - 1)
            if !startsInName, !continuesName(at: end) {
                self.init(start..<end, text)
                return
            }
            next = start + 1
        }
        return nil
    }
}

/// The edits of several fixes. A fix that touches the place of another is left for a later round.
struct EditSet {
    private var edits: Set<Edit> = []
    private var touchedOffsets = Set<Int>()
    /// Findings that ask for the very same edits count once.
    private(set) var fixCount = 0

    mutating func add(_ fix: [Edit]) {
        let offsets = fix.flatMap {
            $0.range.isEmpty ? $0.range.lowerBound..<$0.range.lowerBound + 1 : $0.range
        }
        guard touchedOffsets.isDisjoint(with: offsets) else { return }
        touchedOffsets.formUnion(offsets)
        edits.formUnion(fix)
        fixCount += 1
    }

    func applied(to source: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var copiedCount = 0
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            result += source[copiedCount..<edit.range.lowerBound]
            result += edit.text.utf8
            copiedCount = edit.range.upperBound
        }
        return result + source[copiedCount...]
    }
}
