import GlyphCSS
import GlyphMarkup
import GlyphMotion
import GlyphMotionTree

/// Writes a swap so that the lines always break in the same places.
///
/// In the real text, its slot has about the room of the widest alternative, and never changes. An unseen gauge lies over
/// the slot, and is as wide as what shows at the moment. The overlays of the words beside it slide up to that.
struct SwapWriter {
    let row: RowContext
    let index: Int

    private var sheet: ScopedSheet { row.sheet }
    private var slot: String { "--s\(index)" }
    private var gauge: String { "--g\(index)" }

    /// - Parameter bars: Those that are around just this swap, and so are as long as what it shows.
    func passage(of alternatives: [[FlowItem]], within bars: [Int], by writer: FlowWriter) -> Passage {
        var still = writer
        still.role = .stillText
        let first = bars.reversed().reduce(alternatives[0]) { items, bar in [.bar(bar, items)] }
        // The copies come first, as they find out which spans are cut into letters.
        let drawn = row.isAnimated ? drawing(alternatives, within: bars, by: writer) : nil
        let real = still.passage(of: first).inFlow
        guard let drawn else { return Passage(inFlow: real) }

        let roomy = sheet.className(
            declaring: "white-space:nowrap;padding-inline-end:" + spareRoom, under: .movingScreen)
        var slot = Element("span", ["class": roomy], children: real)
        row.overlays.makeWord(&slot, anchor: self.slot)
        return Passage(inFlow: [slot], overlays: [drawn], gauges: [gauge(of: alternatives, by: writer)])
    }

    /// The room that the slot keeps after its first alternative, as a CSS length.
    ///
    /// Only the browser knows how wide an alternative is, and the real text cannot ask it. So this is as planned.
    private var spareRoom: String {
        let layout = row.source.layouts[0]
        let widths = row.source.styled.texts[0].swaps[index].map { spans in
            layout.clusters[layout.clusters(inSpans: spans)].map(\.box.width).reduce(0, +)
        }
        let spare = row.clock.handsOver ? 0 : (widths.max() ?? 0) - widths[0]
        return (spare / row.source.styled.style.font.size).short(3) + "em"
    }

    /// The page's alignment decides where in the slot the gauge lies.
    private func gauge(of alternatives: [[FlowItem]], by writer: FlowWriter) -> Element {
        var measuring = writer
        measuring.role = .room
        let columns = alternatives.enumerated().map { alternative, items in
            let content = sheet.className(declaring: "min-inline-size:0")
            return column(
                for: Element("span", ["class": content], children: measuring.passage(of: items).inFlow),
                alternative: alternative)
        }
        let gauge = sheet.className(declaring: "display:inline-flex;anchor-name:" + gauge)
        let covering = sheet.className(
            declaring: "direction:inherit;white-space:pre;visibility:hidden;scale:1;"
                + Self.placing(at: "anchor(inside)"))
        var overlay = row.overlays.cover(
            holding: [Element("span", ["class": gauge], children: columns)], at: slot)
        overlay.addClass(covering)
        return overlay
    }

    /// A column of less than `1fr` is that share of its content's width.
    private func column(for content: Element, alternative: Int) -> Element {
        let still = alternative == 0 ? 1.0 : 0
        func columns(_ share: Double) -> String { "grid-template-columns:\(max(share, 0).inFull)fr" }
        let name = sheet.className(declaring: "display:grid;flex:none;" + columns(still))
        var column = Element("span", ["class": name], children: [content])
        guard let timeline = row.source.motion.presences[index][alternative]?.timeline else { return column }
        var share = AnimatedValue(still: Vector(still), declaring: { columns($0.x) })
        share.maxError = 0.002
        row.animator.animate(
            &column, with: timeline.channels.map { .init(channel: $0, value: share, delay: timeline.delay) })
        return column
    }

    /// An overlay on the gauge, with an unseen copy of each alternative at its start, and the overlays of their words.
    private func drawing(_ alternatives: [[FlowItem]], within bars: [Int], by writer: FlowWriter) -> Element {
        var copying = writer
        copying.role = .copy
        let barElements = bars.map { bar in
            let name = sheet.className(declaring: "position:absolute;inset:0;block-size:100%")
            var element = Element("span", ["class": name])
            BarRules(row, bar: bar, of: 0).style(&element, moves: true)
            return shownUncounted(element)
        }
        let line = sheet.className(
            declaring: "flex:none;inline-size:0;line-height:100cqb;white-space:pre;anchor-scope:all")
        let copies = alternatives.map { items in
            let copy = copying.passage(of: items)
            let words = Element(
                "span", ["class": sheet.className(declaring: "line-height:0")], children: copy.inFlow)
            return Element("span", ["class": line], children: [shownUncounted(words)] + copy.overlays)
        }
        var overlay = row.overlays.overlay(holding: barElements + copies, at: slot)
        overlay.addClass(
            sheet.className(declaring: "direction:inherit;" + Self.placing(at: "anchor(\(gauge) inside)")))
        overlay.addClass(hiddenFromCount)
        return overlay
    }

    /// The overlay of a word that stays beside the gauge if it is on the slot's line, with a ruler that tells.
    func sliding(_ boxes: [Element], over word: TextRange, at anchor: String, edge: SlidingWords.Edge)
        -> Passage
    {
        // WebKit finds no anchor that is anchored itself, so the one that tells is within the ruler.
        let between = "min(anchor(var(--a) center),anchor(\(slot) center))"
        let stick = Element(
            "s", ["class": sheet.className(declaring: "display:block;block-size:100%;anchor-name:var(--r)")])
        var ruler = Element(
            "s", ["class": sheet.className(declaring: "position:absolute;inset-block:" + between)],
            children: [stick])
        sheet.style(&ruler, with: "--a:\(anchor);--r:\(anchor)r")

        let most = "max(0px,(.6em - anchor-size(var(--r) block))*1e3)"
        let gap = "anchor(\(gauge) \(edge.rawValue)) - anchor(\(slot) \(edge.rawValue))"
        let slide = sheet.className(
            declaring: "direction:inherit;"
                + Self.placing(at: "anchor(inside) + clamp(-1*\(most),\(gap),\(most))"))
        var overlay = overlay(drawing: boxes, over: word, at: anchor, slide: slide)
        sheet.style(&overlay, with: "--r:\(anchor)r")
        return Passage(overlays: [overlay], gauges: [ruler])
    }

    /// An overlay ends with the line at the latest, or Firefox would let it make the page scroll, though its layout is
    /// contained. What it draws may reach further.
    private static func placing(at inset: String) -> String {
        "inset-inline:calc(\(inset)) max(0px,\(inset))"
    }

    // MARK: Chromium's count of layout shifts
    //
    // The overlays slide by layout, and Chromium would count that, though nothing of the page moves. It passes over
    // what is hidden or sticky. So each is hidden, but for a sticky box that is too far from the top ever to stick.

    /// The overlay of a word that moves with the gauge.
    func overlay(drawing boxes: [Element], over word: TextRange, at anchor: String, slide: String?) -> Element
    {
        let sticky = inChromium("visibility:visible;position:sticky;top:-1e6px")
        var overlay = row.overlays.overlay(
            drawing: [Element("b", ["class": sticky], children: boxes)], over: word, at: anchor, slide: slide)
        overlay.addClass(hiddenFromCount)
        // The word of an alternative cannot tell where the line ends, and never wraps, so its overlay has no width.
        if slide == nil {
            overlay.addClass(sheet.className(declaring: "inset-inline-end:auto;inline-size:0"))
        }
        return overlay
    }

    private var hiddenFromCount: String { inChromium("visibility:hidden") }

    private func shownUncounted(_ element: Element) -> Element {
        var shown = element
        shown.addClass(inChromium("visibility:visible"))
        return shown
    }

    /// Only Chromium knows the property that is asked for. WebKit would fail to draw a box within hidden ones.
    private func inChromium(_ declarations: String) -> String {
        sheet.name(for: "in Chromium " + declarations) { name in
            sheet.addRule("@supports(-webkit-app-region:drag){\(sheet.root) .\(name){\(declarations)}}")
        }
    }
}

/// Says which words slide with which swap.
///
/// Words follow the swap before them, or else the one after them. They stop at anything that cannot slide along: a bar,
/// or an element of the page.
struct SlidingWords {
    /// The edge of a gauge that some words keep beside, as `anchor()` names it.
    enum Edge: String { case start, end }

    private(set) var bySpan: [Int: (swap: Int, edge: Edge)] = [:]

    /// - Parameter zones: For each span, a number that it shares with those from which no element of the page parts it.
    init(_ text: StyledText, zones: [Int]?) {
        let swaps = text.swaps.map(\.spans)
        for (index, swap) in swaps.enumerated() {
            func isFree(_ span: Int) -> Bool {
                let sharesBars = text.bars.allSatisfy { bar in
                    let isOwn =
                        swap.lowerBound <= bar.spans.lowerBound && bar.spans.upperBound <= swap.upperBound
                    return isOwn || bar.spans.contains(span) == bar.spans.contains(swap.lowerBound)
                }
                return sharesBars && zones?[span] == zones?[swap.lowerBound] && bySpan[span] == nil
                    && !swaps.contains { $0.contains(span) }
            }
            for span in (0..<swap.lowerBound).reversed().prefix(while: isFree) {
                bySpan[span] = (index, .start)
            }
            for span in (swap.upperBound..<text.spans.count).prefix(while: isFree) {
                bySpan[span] = (index, .end)
            }
        }
    }
}
