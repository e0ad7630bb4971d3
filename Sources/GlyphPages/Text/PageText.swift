import GlyphHTML
import GlyphMarkup
import GlyphSupport

/// The text of an element that is to be animated where it stands.
package struct PageText {
    /// What is to move, in its order. Together they are all that the motion depends on.
    package enum Part: Hashable, Sendable {
        case text(String, InPlaceText.Span)
        /// Its first alternative is the page's own text. The options are those of its element.
        case swap([String], options: String?, InPlaceText.Span)
    }

    /// A stretch of text between two tags.
    struct Run {
        let text: SourceText
        let parent: SourceElement
    }

    package private(set) var parts: [Part] = []
    let root: SourceElement
    let page: Page
    private(set) var runs: [Run] = []
    /// The runs that have more than white space.
    private(set) var inkedRuns: [Int] = []
    private var zone = 0
    private var followsSpace = true

    /// It stands among the root's tokens if Glyphcast has given the root a `tabindex`.
    static let focusToken = "focusable"

    package init(_ root: SourceElement, in page: Page) throws(Diagnostic) {
        self.root = root
        self.page = page
        guard root.holdsPlainText else { throw Diagnostic("it is not an element of plain text") }
        guard !root.tag.isEmpty else { throw Self.untidy }
        guard root.endOfContent - root.tag.upperBound <= Limits.textBytes else {
            throw Diagnostic("it is longer than the limit of \(Limits.textBytes >> 20) MB")
        }
        guard root[Page.swapAttribute] == nil else { throw Self.misplacedSwap }
        guard !root.holdsPastedHeading else { throw Diagnostic("it holds real text that moves already") }
        try add(contentOf: root)
        guard !["\\(", "\\[", "$$"].contains(where: wholeText.contains) else {
            throw Diagnostic(
                "it has a formula, which a script must find in one piece",
                hint: "put that in a span of the class math")
        }
        guard !inkedRuns.isEmpty else { throw Diagnostic("it has no text") }
        let holder = holder
        // The overlays of a run stand in doubles of the elements around it, so those elements must all be inline.
        let inlineRuns = Set(
            runs.indices.filter { ancestors(ofRun: $0, within: holder).allSatisfy(\.isInline) })
        guard inkedRuns.allSatisfy(inlineRuns.contains) else {
            throw Diagnostic("its text is in several blocks", hint: "choose each of those")
        }
        parts.removeAll { part in
            if case .text(" ", let span) = part { !inlineRuns.contains(span.run) } else { false }
        }
    }

    /// The text as it stands in the page.
    var wholeText: String {
        parts.map { part in
            switch part {
            case .text(let text, _): text
            case .swap(let alternatives, _, _): alternatives[0]
            }
        }.joined()
    }

    /// The direction that the page gives the text; `nil` if that follows its first letter.
    package var isRightToLeft: Bool? { root.isRightToLeft }

    package var surroundings: InPlaceText.Surroundings {
        let isBarred = root.isInline || root.holdsLink || root.lineage.contains(where: \.isInteractive)
        return InPlaceText.Surroundings(language: root.language, rootMayContain: !isBarred)
    }

    /// The innermost element that has all the text.
    var holder: SourceElement {
        let lineages = inkedRuns.map { runs[$0].parent }.uniqued(by: \.index).map { Array($0.lineage) }
        return lineages[0].first { candidate in lineages.allSatisfy { $0.contains { $0 === candidate } } }
            ?? root
    }

    /// The elements between a run and the holder, from the inside out. For a run outside it, they go up to the `<html>`.
    func ancestors(ofRun run: Int, within holder: SourceElement) -> [SourceElement] {
        Array(runs[run].parent.lineage.prefix { $0 !== holder })
    }

    private var source: [UInt8] { page.document.source }

    private static var misplacedSwap: Diagnostic {
        Diagnostic("a swap must be a span with some text and no other element in it")
    }

    private static var untidy: Diagnostic {
        Diagnostic("its tags do not nest", hint: "close each element within it, and remove any stray tag")
    }

    private mutating func add(contentOf element: SourceElement) throws(Diagnostic) {
        var offset = element.tag.upperBound
        for child in element.children {
            // A browser moves or repeats an element that is out of place, and its tags are then not where it is.
            guard offset <= child.tag.lowerBound, !child.tag.isEmpty, child.end <= element.endOfContent else {
                throw Self.untidy
            }
            try add(textIn: offset..<child.tag.lowerBound, of: element)
            try add(child)
            offset = child.end
        }
        try add(textIn: offset..<element.endOfContent, of: element)
    }

    private mutating func add(_ child: SourceElement) throws(Diagnostic) {
        if child.name == "br" {
            parts.append(.text("\n", InPlaceText.Span(run: max(runs.count - 1, 0), zone: zone)))
            followsSpace = true
        } else if let alternatives = child[Page.swapAttribute] {
            try addSwap(child, with: alternatives)
        } else if child.name != "wbr" {
            zone += 1
            defer { zone += 1 }
            guard child.holdsPlainText, !child.isAside else { return }
            guard child.endOfContent < child.end || !child.isInline else { throw Self.untidy }
            try add(contentOf: child)
        }
    }

    private mutating func addSwap(_ element: SourceElement, with alternatives: String) throws(Diagnostic) {
        let first = parts.count
        try add(contentOf: element)
        guard element.isInline, parts.count == first + 1, case .text(let text, let span) = parts[first],
            !text.trimmed.isEmpty
        else {
            throw Self.misplacedSwap
        }
        let others = alternatives.split(separator: "|", omittingEmptySubsequences: false).map { alternative in
            alternative.unicodeScalars.split(whereSeparator: \.isCollapsed).map(String.init).joined(
                separator: " ")
        }
        let own = text.unicodeScalars.split(separator: " ").map(String.init).joined(separator: " ")
        func space(_ scalar: Unicode.Scalar?) -> [Part] { scalar == " " ? [.text(" ", span)] : [] }
        parts[first...] =
            (space(text.unicodeScalars.first) + [
                .swap([own] + others, options: element[Page.optionsAttribute], span)
            ]
            + space(text.unicodeScalars.last))[...]
    }

    /// Between two elements there may be comments as well as text. Any other tag there is one that the parser dropped.
    private mutating func add(textIn range: Range<Int>, of parent: SourceElement) throws(Diagnostic) {
        var start = range.lowerBound
        var search = start
        while let open = source[search..<range.upperBound].firstIndex(of: UInt8(ascii: "<")) {
            search = open + 1
            let next = source[search..<range.upperBound].first.map { Character(Unicode.Scalar($0)) } ?? " "
            guard next.isASCII, next.isLetter || "/!?".contains(next) else { continue }
            guard source[open...].starts(with: "<!--".utf8),
                let close = source.offset(of: "-->", from: open + 2, before: range.upperBound)
            else { throw Self.untidy }
            try addRun(start..<open, of: parent)
            start = close + "-->".utf8.count
            search = start
        }
        try addRun(start..<range.upperBound, of: parent)
    }

    private mutating func addRun(_ range: Range<Int>, of parent: SourceElement) throws(Diagnostic) {
        guard !range.isEmpty else { return }
        let text = try SourceText(range, in: source)
        let collapsed = text.collapsed(followsSpace: followsSpace)
        if text.pieces.contains(where: { !$0.isSpace }) { inkedRuns.append(runs.count) }
        if let last = collapsed.unicodeScalars.last {
            parts.append(.text(collapsed, InPlaceText.Span(run: runs.count, zone: zone)))
            followsSpace = last == " "
        }
        runs.append(Run(text: text, parent: parent))
    }
}
