import GlyphCSS
import GlyphMarkup
import GlyphMotion
import GlyphMotionTree

/// Writes a swap so that the lines always break in the same places.
///
/// In the real text, its slot has about the room of the widest alternative, and never changes. An unseen gauge is as wide
/// as what shows at the moment, and the overlays of the words beside the slot slide in by the difference.
struct SwapWriter {
    let row: RowContext
    let index: Int

    /// In px.
    private static let trackLength = 10_000

    private var sheet: ScopedSheet { row.sheet }
    private var slot: String { "--s\(index)" }
    private var track: String { "--t\(index)" }
    private var gauge: String { "--g\(index)" }

    /// - Parameter bars: The bars that are around just this swap, and so are as long as what it shows.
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

    // MARK: The gauge

    /// The room in the slot that is not used at the moment, as a sum of `anchor()`s.
    private var slack: String {
        "(\(Self.distance(slot, "start", slot, "end")) - \(Self.distance(gauge, "start", gauge, "end")))"
    }

    /// The part of the slack that goes before the alternative: none, half or all, as the page aligns its lines.
    private var lead: String {
        let indent = Self.distance(track, "start", gauge, "start")
        let limits = [indent, "max(0px,\(indent) - \(Self.trackLength * 3 / 5)px)"]
        return "(" + limits.map { "clamp(-1*\($0),\(slack)/2,\($0))" }.joined(separator: " + ") + ")"
    }

    private static func distance(_ first: String, _ firstEdge: String, _ second: String, _ secondEdge: String)
        -> String
    {
        "abs(anchor(\(first) \(firstEdge)) - anchor(\(second) \(secondEdge)))"
    }

    /// The gauge lies on a long track, where the page's alignment puts it. That is not anchored to the slot, as WebKit
    /// now and then measures an anchored box before it has been put in its place.
    private func gauge(of alternatives: [[FlowItem]], by writer: FlowWriter) -> Element {
        var measuring = writer
        measuring.role = .room
        let columns = alternatives.enumerated().map { alternative, items in
            let content = sheet.className(declaring: "min-inline-size:0")
            return column(
                for: Element("span", ["class": content], children: measuring.passage(of: items).inFlow),
                alternative: alternative)
        }
        let gauge = sheet.className(
            declaring: "display:inline-flex;inline-size:max-content;anchor-name:" + gauge)
        let track = sheet.className(
            declaring:
                "position:absolute;inset-block-start:0;inset-inline-end:100%;inline-size:\(Self.trackLength)px;"
                + "white-space:pre;text-indent:0;visibility:hidden;anchor-name:" + track)
        return Element(
            "span", ["class": track], children: [Element("span", ["class": gauge], children: columns)])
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

    // MARK: Overlays

    /// An overlay as wide as the gauge, with an unseen copy of each alternative at its start, and the overlays of their words.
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
        // It ends with the line at the latest, or Firefox would let it make the page scroll.
        let insets = "calc(anchor(inside) + \(lead)) max(0px,anchor(inside) + \(slack) - \(lead))"
        overlay.addClass(sheet.className(declaring: "direction:inherit;inset-inline:" + insets))
        overlay.addClass(hiddenFromCount)
        return overlay
    }

    /// The overlay of a word that stays beside the gauge, if it is on the slot's line.
    func overlay(
        drawing boxes: [Element], over word: TextRange, at anchor: String, beside edge: SlidingWords.Edge
    )
        -> Element
    {
        let shift = edge == .start ? lead : "\(lead) - \(slack) + var(\(roundingInWebKit),0px)"
        return uncounted(
            drawing: boxes, over: word, at: anchor, slide: WordPlaces.Slide(slot: slot, shift: shift))
    }

    /// The overlay of a word of an alternative. It never wraps, and cannot tell where the line ends, so it has no width.
    func overlay(drawing boxes: [Element], overAlternative word: TextRange, at anchor: String) -> Element {
        var overlay = uncounted(drawing: boxes, over: word, at: anchor, slide: nil)
        overlay.addClass(sheet.className(declaring: "inset-inline-end:auto;inline-size:0"))
        return overlay
    }

    /// WebKit rounds the box of an inline anchor outward, so a word after the gauge loses up to a px to each of three edges.
    private var roundingInWebKit: String {
        "--"
            + sheet.name(for: "rounding in WebKit") { name in
                sheet.addRule("@supports(background:-webkit-named-image(i)){\(sheet.root){--\(name):1px}}")
            }
    }

    // MARK: Chromium's count of layout shifts
    //
    // The overlays slide by layout, and Chromium would count that, though nothing of the page moves. It passes over
    // what is hidden or sticky. So each is hidden, but for a sticky box that is too far from the top ever to stick.

    private func uncounted(
        drawing boxes: [Element], over word: TextRange, at anchor: String, slide: WordPlaces.Slide?
    )
        -> Element
    {
        let sticky = inChromium("visibility:visible;position:sticky;top:-1e6px")
        var overlay = row.overlays.overlay(
            drawing: [Element("b", ["class": sticky], children: boxes)], over: word, at: anchor, slide: slide)
        overlay.addClass(hiddenFromCount)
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
