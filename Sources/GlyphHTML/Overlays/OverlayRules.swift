import GlyphCSS
import GlyphMarkup
import GlyphMotionTree

/// Lays moving boxes over the words of one row.
///
/// Each word of the text is an anchor. Its overlay is a `u` that covers it, wherever the browser has put it, and holds the
/// `b`s that draw it. An `i` between them is a container, so those know its size: their line height is its height, which puts
/// their baseline on the word's in any font.
final class OverlayRules {
    let places: WordPlaces
    private let row: MotionTree.Row
    private let sheet: ScopedSheet
    private let clock: Clock
    private var anchorCount = 0

    init(_ row: MotionTree.Row, sheet: ScopedSheet, clock: Clock) {
        self.row = row
        self.sheet = sheet
        self.clock = clock
        places = WordPlaces(row, sheet: sheet, clock: clock)
    }

    /// Adds the rules that all overlays share. Each weighs as much as a class, so those must come after them.
    static func addSharedRules(
        for rows: [MotionTree.Row], to sheet: ScopedSheet, within ours: String, clock: Clock
    ) {
        let wordsMayBreak = sheet.scope == .shared || rows.contains(where: \.hasLongWord)
        // A word whose anchor is gone, or is not displayed, is drawn far above the page.
        let covering =
            "position:absolute;position-anchor:var(--a);inset:anchor(inside,-1e4px) anchor(inside) anchor(inside)"
        // With its layout contained, what leaves an overlay is still drawn, but cannot make the page scroll.
        let overlay = "contain:layout;scale:var(\(clock.oneWhilePlaying),0);direction:ltr;text-indent:0"
        // WebKit gives a container no size if it is anchored itself.
        let container = "container-type:size;block-size:100%;display:flex;align-items:center"
        // `--c` is the word's height. `--b` is large unless that is more than a line: the word is then broken, and its
        // boxes wrap as it does.
        let measures = "--c:100cqb" + (wordsMayBreak ? ";--b:(max(1lh,1em) + .8em - var(--c))*1e3" : "")
        let wrapping =
            "flex-wrap:wrap;overflow-wrap:anywhere;white-space:pre-wrap;text-wrap:wrap;"
            + "line-height:min(var(--c),max(1lh,var(--b)));max-inline-size:max(100cqi + 1px,var(--b))"
        let box =
            "display:flex;flex:none;"
            + (wordsMayBreak ? wrapping : "white-space:pre;line-height:var(--c)")
        sheet.addRule(
            "\(ours) :where(u){\(covering);\(overlay);\(measures)}\(ours) :where(i){\(container)}"
                + "\(ours) :where(b){\(box)}"
                // Without the empty alternative, WebKit adds the words to the heading's name.
                + "\(ours) [data-c]:before{content:attr(data-c)/''}"
                // WebKit cuts off the ink that overhangs a moving box.
                + "\(ours) :where(b):before{padding:.3em;margin:-.3em}")
    }

    /// For a root that is no containing block. An absolute overlay far down a box that scrolls would lengthen the page.
    ///
    /// WebKit keeps that fault. It would scroll a fixed overlay twice over within any transformed element.
    static func fixOverlays(in sheet: ScopedSheet) {
        sheet.addRootRule {
            "@supports not (background:-webkit-named-image(i)){\($0) [inert] u{position:fixed!important}}"
        }
    }

    /// The declarations of the element that holds the row.
    var declarationsOfRow: [String] { ["anchor-scope:all"] + places.declarationsOfRow }

    /// A name that no other anchor of the row has.
    func makeAnchor() -> String {
        defer { anchorCount += 1 }
        return "--a\(anchorCount)"
    }

    /// Makes an element an anchor, and hides its text while the overlays play.
    func makeWord(_ element: inout Element, anchor: String?) {
        element.addClass(wordClass)
        sheet.style(&element, with: "--a:" + (anchor ?? "none"))
    }

    /// While its custom property has no value, each of these declarations leaves the word as the page has it.
    private lazy var wordClass: String = {
        let clear = "var(\(clock.clearWhilePlaying))"
        let hiding = [
            ("-webkit-text-fill-color", clear), ("-webkit-text-stroke", "0 " + clear),
            ("text-shadow", "0 0 " + clear),
        ]
        // An overlay cannot follow a word that the browser hyphenates.
        let hyphens = clock.neverShowsRealText ? ["hyphens:manual"] : []
        let declarations = (hiding.map { "\($0):\($1)" } + hyphens).joined(separator: ";")
        return sheet.name(for: "word \(clock.trigger == .hover) \(declarations)") { name in
            sheet.addRule("\(sheet.root) .\(name){anchor-name:var(--a);\(declarations)}")
            if clock.trigger == .hover { clock.linger(hiding.map(\.0), of: name) }
        }
    }()

    /// An overlay that draws a word.
    func overlay(
        drawing boxes: [Element], over word: TextRange, at anchor: String, slide: WordPlaces.Slide? = nil
    )
        -> Element
    {
        let isRightToLeft = row[word.first].isRightToLeft
        guard let classes = places.classes(slide: slide) else {
            var overlay = overlay(
                holding: boxes.count > 1 ? [Element("b", children: boxes)] : boxes, at: anchor)
            if isRightToLeft { overlay.addClass(sheet.className(declaring: "direction:rtl")) }
            return overlay
        }
        let direction = sheet.className(declaring: isRightToLeft ? "direction:rtl" : "direction:ltr")
        // The holder is placed along the page's line, so only a box within it can take the word's direction.
        var inner = Element("b", ["class": direction], children: boxes)
        if let wait = places.wait(ofLine: row[word.first].line) { sheet.style(&inner, with: wait) }
        var overlay = overlay(
            holding: [Element("b", ["class": classes.holder], children: [inner])], at: anchor)
        overlay.addClass(classes.overlay)
        return overlay
    }

    /// An overlay whose content knows its size.
    func overlay(holding content: [Element], at anchor: String) -> Element {
        var overlay = Element("u", children: [Element("i", children: content)])
        sheet.style(&overlay, with: "--a:" + anchor)
        return overlay
    }
}

extension MotionTree.Row {
    /// Whether some word is long enough to be wider than a phone's screen.
    fileprivate var hasLongWord: Bool {
        layouts.contains { $0.clusters.split(whereSeparator: \.isSpace).contains { $0.count > 8 } }
    }
}
