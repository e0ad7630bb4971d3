import GlyphMarkup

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
