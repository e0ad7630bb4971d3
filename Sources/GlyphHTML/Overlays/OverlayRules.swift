import GlyphCSS
import GlyphMarkup
import GlyphMotionTree

/// Lays moving boxes over the words of one row.
///
/// Each word of the text is an anchor. Its overlay is a `u` that covers it, wherever the browser has put it, and holds the
/// `b`s that draw it. An `i` between them is a container, so those know its size: their line height is its height, which puts
/// their baseline on the word's in any font.
///
/// An overlay learns where its word stands in the same way. It reaches further up, by a multiple of ``wordRoom`` that
/// grows with the distance to some other anchor, and `mod()` takes the two numbers apart again.
final class OverlayRules {
    /// The least height of an overlay under the pointer, in px. No other is so high.
    static let hoverHeight = 262_144
    /// In px. No word is higher.
    private static let wordRoom = 1024
    /// A distance is measured in steps of this many px.
    private static let step = 8
    /// How far a word may be from the middle of its text, in px.
    private static let reach = 1024

    /// The anchor of all of a row's text, about whose middle lines and blocks turn.
    static let wholeText = "--all"
    /// The anchor of a row's first word.
    private static let firstWord = "--a0"

    private let row: MotionTree.Row
    private let sheet: ScopedSheet
    private let clock: Clock
    private var anchorCount = 0
    /// Whether some unit of several words turns or scales, and so must know the middle of the text.
    let needsMiddle: Bool

    init(_ row: MotionTree.Row, sheet: ScopedSheet, clock: Clock) {
        self.row = row
        self.sheet = sheet
        self.clock = clock
        needsMiddle =
            !row.hasSwaps
            && row.motion.phases.contains { $0.units.contains(where: row.turnsAboutMiddle) }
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

    /// The declarations of the element that holds the row.
    var declarationsOfRow: [String] {
        ["anchor-scope:all"] + (row.motion.lineStagger == nil ? [] : ["\(length("line")):1lh"])
    }

    /// A name that no other anchor of the row has.
    func makeAnchor() -> String {
        defer { anchorCount += 1 }
        return "--a\(anchorCount)"
    }

    /// Makes an element an anchor, and hides its text while the overlays play.
    func makeWord(_ element: inout Element, anchor: String?) {
        let clear = "var(\(clock.clearWhilePlaying))"
        let hiding =
            "-webkit-text-fill-color:\(clear);-webkit-text-stroke-color:\(clear);text-shadow:0 0 \(clear)"
        element.addClass(sheet.className(declaring: "anchor-name:var(--a);" + hiding))
        sheet.style(&element, with: "--a:" + (anchor ?? "none"))
    }

    /// An overlay that draws a word.
    ///
    /// - Parameter slide: The class that moves it to make room for a swap.
    func overlay(drawing boxes: [Element], over word: TextRange, at anchor: String, slide: String?) -> Element
    {
        let isRightToLeft = row[word.first].isRightToLeft
        // Such an overlay is placed along the line, so it keeps the page's direction.
        let followsLine = slide != nil || needsMiddle
        var content = boxes
        if boxes.count > 1 || followsLine || measuresHeight {
            var holder = Element("b", children: boxes)
            if followsLine {
                let direction = isRightToLeft ? "rtl" : "ltr"
                holder.addClass(sheet.className(declaring: "direction:" + direction))
            }
            if measuresHeight { holder.addClass(holderClass) }
            if let stagger = row.motion.lineStagger {
                sheet.style(&holder, with: wait(of: stagger, afterLine: row[word.first].line))
            }
            content = [holder]
        }
        var overlay = overlay(holding: content, at: anchor)
        if !followsLine, isRightToLeft {
            overlay.addClass(sheet.className(declaring: "direction:rtl"))
        }
        if let slide { overlay.addClass(slide) }
        if measuresHeight { overlay.addClass(measuringClass) }
        return overlay
    }

    /// An overlay whose content knows its size.
    func overlay(holding content: [Element], at anchor: String) -> Element {
        cover(holding: [Element("i", children: content)], at: anchor)
    }

    /// A box that lies over an anchor.
    func cover(holding children: [Element], at anchor: String) -> Element {
        var cover = Element("u", children: children)
        sheet.style(&cover, with: "--a:" + anchor)
        return cover
    }

    // MARK: Where a word stands

    /// Whether a word knows how far it is below the middle of the text. Otherwise it may know its line.
    var knowsDropFromMiddle: Bool { needsMiddle && row.motion.lineStagger == nil }

    private var measuresHeight: Bool {
        needsMiddle || row.motion.lineStagger != nil || clock.trigger == .hover
    }

    private lazy var measuringClass: String = {
        // The small excess keeps a rounding error from moving the baseline by a pixel.
        var declarations = ["--c:calc(mod(100cqb,\(Self.wordRoom)px) + .05px)"]
        // The words of a swap cannot see the first word, and count as being on its line.
        let reference =
            row.motion.lineStagger != nil
            ? "anchor(\(Self.firstWord) center,1e4px)"
            : needsMiddle ? "anchor(\(Self.wholeText) center) + \(Self.reach)px" : nil
        if let reference {
            let distance = "max(0px,anchor(center) - \(reference))"
            let excess = "round(\(distance),\(Self.step)px)*\(Self.wordRoom / Self.step)"
            // Nothing can be scrolled to above the page, or before the start of its lines.
            declarations.append("inset-block-start:calc(anchor(inside) - \(excess))")
        }
        if needsMiddle {
            declarations.append(
                "inset-inline:calc(anchor(\(Self.wholeText) center) - \(2 * Self.reach)px) anchor(outside);direction:inherit"
            )
        }
        let text = declarations.joined(separator: ";")
        return sheet.name(for: "measuring \(clock.trigger == .hover) \(text)") { name in
            sheet.addRule("\(sheet.root) .\(name){\(text)}")
            if clock.trigger == .hover { clock.keepAlive(name) }
        }
    }()

    /// The class of the one box in an overlay that reaches beyond its word. It stands where the word does.
    ///
    /// `--x` and `--y` say where the middle of the text is in the word's box.
    private lazy var holderClass: String = {
        let whole = "round(down,100cqb,\(Self.wordRoom)px)"
        let excess = clock.trigger == .hover ? "mod(\(whole),\(Self.hoverHeight)px)" : whole
        let distance = "\(excess)/\(Self.wordRoom / Self.step)"
        var declarations = ["margin-block-start:" + whole]
        if row.motion.lineStagger != nil { declarations.append("\(length("drop")):calc(\(distance))") }
        if knowsDropFromMiddle { declarations.append("--y:50% + \(Self.reach)px - \(distance)") }
        if needsMiddle { declarations.append("margin-inline-start:100cqi;--x:\(2 * Self.reach)px - 100cqi") }
        let text = declarations.joined(separator: ";")
        return sheet.name(for: "holder " + text) { name in
            sheet.addRule("\(sheet.root) .\(name){\(text)}")
            if needsMiddle {
                sheet.addRule("\(sheet.root) .\(name):dir(rtl){--x:100% + 100cqi - \(2 * Self.reach)px}")
            }
        }
    }()

    /// The declaration of `--w`: how much later than planned a word starts, because the browser has wrapped lines above it.
    private func wait(of stagger: Double, afterLine plannedLine: Int) -> String {
        // Firefox cannot divide one length by another, but the tangent of their angle is the same.
        let line = "round(tan(atan2(var(\(length("drop"))),var(\(length("line"))))))"
        let wraps = "clamp(0,\(line) - \(plannedLine),\(row.mostWraps))"
        return "--w:\(wraps)*\(clock.length(stagger))"
    }

    /// A custom property that holds a length in px, in whatever unit it was given.
    private func length(_ key: String) -> String {
        sheet.registeredProperty(for: key, type: "length", initially: "0px", inherits: true)
    }
}

extension MotionTree.Row {
    /// The most lines that a browser is expected to add by wrapping. Any further ones start with the last of those.
    var mostWraps: Int {
        let clustersInNarrowestLine = 8
        return min((layouts.map(\.clusters.count).max() ?? 0) / clustersInNarrowestLine + 1, 12)
    }

    /// Whether some word is long enough to be wider than a phone's screen.
    var hasLongWord: Bool {
        layouts.contains { $0.clusters.split(whereSeparator: \.isSpace).contains { $0.count > 8 } }
    }

    /// How much later than planned the last line may end, in seconds.
    var waitOfLastLine: Double { (motion.lineStagger ?? 0) * Double(mostWraps) }

    /// Whether a unit is one or more whole lines of several words, and turns or scales.
    func turnsAboutMiddle(_ unit: UnitMotion) -> Bool {
        let channels = ([unit.motion] + unit.layers.map(\.motion)).flatMap(\.timeline.channels)
        guard channels.contains(where: { $0.property.isTransform && $0.property != .translation }) else {
            return false
        }
        return layouts[unit.text].clusters[unit.clusters].dropLast().contains(where: \.isSpace)
    }
}
