import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphMotionTree

/// Writes the items of one text as the content of a layer.
struct LayerWriter {
    enum Kind {
        /// The text itself, which is found, copied and read out.
        case real
        /// Generated content, which none of those sees, in boxes that move.
        case moving
        /// Generated content that only takes up room, with each swap as wide as it gets.
        case room
    }

    let row: RowContext
    let text: Int
    var kind: Kind
    /// The indices of the phases that move the words.
    var phases: [Int] = []
    private var isInSwap = false
    /// The size that a bar around the items has set.
    private var size: Length?

    private static let zeroWidthSpace = "\u{200B}"

    init(_ kind: Kind, text: Int, of row: RowContext) {
        self.row = row
        self.text = text
        self.kind = kind
    }

    private var sheet: ScopedSheet { row.sheet }
    private var slidingWords: SlidingWords? { kind == .moving ? row.slidingWords : nil }

    func elements(for items: [FlowItem]) -> [Element] { items.flatMap(elements(for:)) }

    private func elements(for item: FlowItem) -> [Element] {
        switch item {
        case .word(let clusters): return [word(TextRange(text: text, clusters: clusters))]
        case .space(let cluster): return space(cluster)
        case .invisible(let characters):
            // A soft hyphen shows at the end of a line.
            var gap = gap(characters)
            slidingWords?.show(&gap)
            return [gap]
        case .lineBreak: return lineBreak
        case .breakChance(let needsDictionary): return breakChance(needsDictionary: needsDictionary)
        case .span(let index, let items): return span(index, holding: elements(for: items))
        case .bar(let index, let items): return [bar(index, holding: items)]
        case .swap(let index, let alternatives): return swap(index, of: alternatives)
        }
    }

    // MARK: Words and what parts them

    /// In the moving layer, an unseen copy of the word takes its place in the line, and the boxes lie over that.
    private func word(_ range: TextRange) -> Element {
        switch kind {
        case .real:
            return row.spans.realText(of: range)
        case .room:
            return Element("s", ["data-c": row.letters.text(of: range)])
        case .moving:
            let lines = [
                BoxWriter(row: row, word: range).boxes(movedBy: phases), row.carets.marks(along: range),
            ]
            var word = unseenCopy(of: range)
            for boxes in lines where !boxes.isEmpty { word.children.append(line(of: boxes, over: range)) }
            return word
        }
    }

    /// Its characters before the seam are in `data-c`, and those after it in `data-e`.
    private func unseenCopy(of word: TextRange) -> Element {
        let seam = Seam.place(in: word, of: row.source, isRightToLeft: row.isRightToLeft)
        func characters(of clusters: Range<Int>) -> String? {
            clusters.isEmpty ? nil : row.letters.text(of: TextRange(text: text, clusters: clusters))
        }
        let rest = characters(of: seam..<word.clusters.upperBound)
        if rest != nil {
            _ = sheet.name(for: "rest of word") { _ in
                sheet.addRule(".\(sheet.rootName) [data-e]:after{content:attr(data-e);visibility:hidden}")
            }
        }
        return Element("i", ["data-c": characters(of: word.clusters.lowerBound..<seam), "data-e": rest])
    }

    private func line(of boxes: [Element], over range: TextRange) -> Element {
        var line = holder(of: boxes)
        let isRightToLeft = row.source.clusters(in: range).first?.isRightToLeft == true
        if isRightToLeft != row.isRightToLeft {
            line.addClass(sheet.className(declaring: isRightToLeft ? "direction:rtl" : "direction:ltr"))
        }
        return line
    }

    private func holder(of boxes: [Element]) -> Element {
        guard let slidingWords else { return Element("u", children: boxes) }
        var holder = Element("u", children: [slidingWords.box(showing: boxes)])
        slidingWords.hide(&holder)
        return holder
    }

    private func space(_ cluster: Int) -> [Element] {
        func marks(on side: CaretStop.Side) -> [Element] {
            let marks = kind == .moving ? row.carets.marks(side, cluster: cluster, of: text) : []
            return marks.isEmpty
                ? [] : [Element("i", children: [holder(of: marks)])]
        }
        let characters = row.source.layouts[text].clusters[cluster].text
        var gap = gap(characters)
        slidingWords?.hide(&gap)
        return marks(on: .before) + [gap] + marks(on: .after)
    }

    /// A browser would end a line on either side of a swap, even before a comma. So a layer with swaps does not wrap,
    /// but for its gaps.
    private func gap(_ characters: String) -> Element {
        guard kind != .real else { return .text(characters) }
        var gap = Element("s", ["data-c": characters])
        if row.source.hasSwaps, !isInSwap { gap.addClass(sheet.className(declaring: "white-space:normal")) }
        return gap
    }

    private var lineBreak: [Element] {
        // The space keeps the words apart for whatever reads only the characters.
        guard kind != .real else { return [.text(" "), Element("br")] }
        return [Element("s", ["data-c": "\n", "class": sheet.className(declaring: "white-space:pre")])]
    }

    private func breakChance(needsDictionary: Bool) -> [Element] {
        guard kind != .real else { return [] }
        if needsDictionary || row.source.hasSwaps { return [gap(Self.zeroWidthSpace)] }
        // Firefox finds no break beside a word that holds boxes. Elsewhere the character would undo kerning.
        let name = sheet.name(for: "break chance") { name in
            sheet.addRule("@supports(-moz-appearance:none){.\(name):before{content:'\\200b'}}")
        }
        return [Element("s", ["class": name])]
    }

    // MARK: What holds words

    private func span(_ index: Int, holding children: [Element]) -> [Element] {
        guard !children.isEmpty else { return [] }
        var span = Element("span", children: children)
        row.spans.style(&span, asSpan: index, of: text, isReal: kind == .real, within: size)
        return span.attributes.isEmpty ? children : [span]
    }

    private func bar(_ index: Int, holding items: [FlowItem]) -> Element {
        var bar = Element("span")
        var inner = self
        let styled = row.source.styled.texts[text]
        // A background is as high as the font of its own element.
        let sizes = Set(
            styled.spans[styled.bars[index].spans].map(\.style.givenSize))
        if sizes.count == 1, let own = sizes.first ?? nil, size == nil {
            bar.addClass(sheet.className(declaring: "font-size:" + own.css))
            inner.size = own
        }
        bar.children = inner.elements(for: items)
        slidingWords?.show(&bar)
        if kind != .room { BarRules(row, bar: index, of: text).style(&bar, moves: kind == .moving) }
        return bar
    }

    private func swap(_ index: Int, of alternatives: [[FlowItem]]) -> [Element] {
        var inner = self
        inner.isInSwap = true
        func holders(declaring declarations: String) -> [Element] {
            alternatives.map {
                Element(
                    "span", ["class": sheet.className(declaring: declarations)],
                    children: inner.elements(for: $0))
            }
        }
        switch kind {
        case .real:
            return inner.elements(for: alternatives[0])
        case .room:
            // The margin is for rounding, by which the moving layer could be a hair wider, and so wrap.
            // There is no `align-items:baseline`. With it, WebKit keeps the old widths when a font arrives.
            let stack = sheet.className(
                declaring: "display:inline-grid;margin-right:.05em")
            return [Element("span", ["class": stack], children: holders(declaring: "white-space:pre"))]
        case .moving:
            // All alternatives start at the slot's start. After them, each takes as much room as it is present.
            let drawn = holders(declaring: "width:0")
            inner.kind = .room
            let rooms = zip(holders(declaring: "visibility:hidden"), alternatives.indices).map {
                room(for: $0, alternative: $1, ofSwap: index)
            }
            let slot = sheet.className(declaring: "display:inline-flex;align-items:baseline;white-space:pre")
            return [Element("span", ["class": slot], children: drawn + rooms)]
        }
    }

    /// A column of less than `1fr` is that share of its content's width, which only the browser knows.
    private func room(for content: Element, alternative: Int, ofSwap swap: Int) -> Element {
        let still = alternative == 0 ? 1.0 : 0
        func columns(_ share: Double) -> String { "grid-template-columns:\(max(share, 0).inFull)fr" }
        let name = sheet.className(declaring: "display:grid;flex:none;" + columns(still))
        var room = Element("span", ["class": name], children: [content])
        guard let timeline = row.source.motion.presences[swap][alternative]?.timeline else { return room }
        var share = AnimatedValue(still: Vector(still), declaring: { columns($0.x) })
        share.maxError = 0.002
        row.animator.animate(
            &room, with: timeline.channels.map { .init(channel: $0, value: share, delay: timeline.delay) })
        return room
    }
}
