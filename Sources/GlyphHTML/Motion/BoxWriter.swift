import GlyphCSS
import GlyphEffects
import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphScene

/// Turns one word into nested boxes that move as the row's phases say.
///
/// A unit that is larger than the word, such as a line, moves each of its words by itself.
struct BoxWriter {
    private let row: RowContext
    private let word: TextRange
    /// Those of the units around the clusters, each with its unit's pivot.
    private var alterations: [(alteration: Alteration, pivot: Point)] = []
    private var standIn: (number: Int, alphabet: Alphabet)?

    init(_ row: RowContext, word: TextRange) {
        self.row = row
        self.word = word
    }

    private var plan: MotionPlan.Row { row.source.plan }
    private var sheet: ScopedSheet { row.sheet }
    private var paint: SpanPaint { row.source.style(of: word).paint }

    func boxes(fromPhase phase: Int) -> [Element] {
        let boxes = boxes(of: word, fromPhase: phase)
        guard let window = plan.window else { return boxes }
        return [clipping(boxes, of: word, to: window, keepsSides: false)]
    }

    private func boxes(of range: TextRange, fromPhase index: Int) -> [Element] {
        guard index < plan.phases.count else { return leaves(of: range) }
        let phase = plan.phases[index]
        // The browser makes the room itself.
        guard phase.role != .makingRoom else { return boxes(of: range, fromPhase: index + 1) }
        return row.phases.runs(of: range, inPhase: index).flatMap { treatment, run in
            switch treatment {
            case .passesThrough: boxes(of: run, fromPhase: index + 1)
            case .hidden: [row.letters.room(for: run, of: word)]
            case .moved(let unit): boxes(of: run, in: phase.units[unit], ofPhase: index)
            }
        }
    }

    private func boxes(of range: TextRange, in unit: UnitMotion, ofPhase index: Int) -> [Element] {
        var inner = self
        inner.alterations += unit.alterations.map { ($0, unit.pivot) }
        let content = inner.content(of: range, in: unit, fromPhase: index + 1)
        let moved = moving(content, of: range, by: unit.motion, about: unit.pivot)
        guard let window = unit.window else { return moved }
        let keepsSides = unit.motion.movesSideways
        guard let openness = row.masks.openness(around: unit.motion) ?? plan.phases[index].openness?.timeline
        else {
            return [clipping(moved, of: range, to: window, keepsSides: keepsSides)]
        }
        let shut = Frame(range, in: row.source).inset(to: window, keepsSides: keepsSides)
        var clip = AnimatedValue(still: Vector(1), declaring: { "clip-path:" + ($0.x < 0.5 ? shut : "none") })
        clip.impliesLastKeyframe = false
        var box = Element("b", children: moved)
        row.animator.animate(&box, with: openness, on: clip)
        return [box]
    }

    /// What a unit moves: its clusters, or a stack of copies of them.
    private func content(of range: TextRange, in unit: UnitMotion, fromPhase index: Int) -> [Element] {
        guard !unit.layers.isEmpty else { return boxes(of: range, fromPhase: index) }
        let copies = unit.layers.map { copy(of: range, as: $0, about: unit.pivot, fromPhase: index) }
        return [Element("b", ["class": sheet.className(declaring: "display:grid")], children: copies)]
    }

    private func copy(of range: TextRange, as layer: Layer, about pivot: Point, fromPhase index: Int)
        -> Element
    {
        var inner = self
        if case .standIn(let number, let alphabet) = layer.look { inner.standIn = (number, alphabet) }
        var content = inner.boxes(of: range, fromPhase: index)
        if let crop = layer.crop { content = [clipping(content, of: range, to: crop, keepsSides: false)] }
        var copy = Element("b", children: content)
        give(&copy, layer.look, in: Frame(range, in: row.source))
        let styled = copy.attributes.isEmpty ? content : [copy]
        let moved = moving(styled, of: range, by: layer.motion, about: pivot)
        var whole = moved.count == 1 ? moved[0] : Element("b", children: moved)
        // Otherwise a copy that fades or is blurred would lie over every plain one.
        whole.addClass(sheet.className(declaring: "z-index:0"))
        return whole
    }

    private func give(_ copy: inout Element, _ look: Layer.Look, in frame: Frame) {
        switch look {
        case .plain, .standIn, .traced:
            break
        case .blurred(let sigma):
            copy.addClass(sheet.className(declaring: "filter:blur(\(frame.length(sigma)))"))
        case .halo(let sigma, let color):
            let line =
                "\(frame.length(sigma * Layer.haloLineWidth)) \(Color.rgba(color ?? paint.color.haloLight).css)"
            let blur = "filter:blur(\(frame.length(sigma)))"
            copy.addClass(
                sheet.className(
                    declaring: "\(blur);--g:none;-webkit-text-fill-color:#0000;-webkit-text-stroke:\(line)"))
            guard color == nil, let dark = paint.darkColor else { break }
            let darkLine = "-webkit-text-stroke-color:" + Color.rgba(dark.haloLight).css
            copy.addClass(sheet.className(declaring: darkLine, under: .dark))
        }
    }

    // MARK: Leaves

    private func leaves(of range: TextRange) -> [Element] {
        var scrambles: [(alphabet: Alphabet, motions: [Motion])] = []
        var sweeps = SweepRules(row, range: range)
        for (alteration, pivot) in alterations {
            switch alteration.kind {
            case .scramble(let alphabet): scrambles.append((alphabet, alteration.motions))
            case .wipe(let sweep): sweeps.add(sweep, light: nil, about: pivot, movedBy: alteration.motions[0])
            case .shine(let sweep, let light):
                sweeps.add(sweep, light: light, about: pivot, movedBy: alteration.motions[0])
            case .axis: break
            }
        }
        guard standIn != nil || !scrambles.isEmpty else {
            return sweeps.applied(to: [row.letters.box(drawing: range, of: word)])
        }
        let boxes = range.clusters.map { cluster in
            box(of: TextRange(text: range.text, clusters: cluster..<cluster + 1), under: scrambles)
        }
        return sweeps.applied(to: boxes)
    }

    /// One cluster, with the stand-ins that take its place.
    private func box(of range: TextRange, under scrambles: [(alphabet: Alphabet, motions: [Motion])])
        -> Element
    {
        func standIns(from alphabet: Alphabet) -> [Element] {
            row.source.standIns(alphabet, range.text, range.clusters.lowerBound).map { standIn in
                var box = row.letters.box(drawing: range, of: word, as: standIn.text)
                box.addClass(sheet.className(declaring: "position:absolute;inset:0;justify-content:center"))
                if standIn.squeeze < 1 {
                    box.addClass(sheet.className(declaring: "scale:\(standIn.squeeze.short()) 1"))
                }
                return box
            }
        }
        func stack(_ boxes: [Element]) -> Element {
            Element("b", ["class": sheet.className(declaring: "position:relative")], children: boxes)
        }
        var own = row.letters.box(drawing: range, of: word)
        if let standIn, let other = standIns(from: standIn.alphabet).dropFirst(standIn.number - 1).first {
            own = stack([row.letters.room(for: range, of: word), other])
        }
        for (alphabet, motions) in scrambles.reversed() {
            let others = standIns(from: alphabet)
            guard !others.isEmpty else { continue }
            own = stack(
                zip([own] + others, motions).flatMap { moving([$0], of: range, by: $1, about: .zero) })
        }
        return own
    }

    // MARK: Boxes

    /// A lone leaf that does not move yet serves as the innermost box itself.
    private func moving(_ children: [Element], of range: TextRange, by motion: Motion, about pivot: Point)
        -> [Element]
    {
        var mayTakeLeaf = children.count == 1 && children[0].isStillLeaf
        let frame = Frame(range, in: row.source)
        var moved = row.animator.moving(children, by: motion, about: pivot, of: frame, paint: paint) {
            boxes in
            defer { mayTakeLeaf = false }
            return mayTakeLeaf ? boxes[0] : Element("b", children: boxes)
        }
        if !motion.isIdle, moved.count == 1 { moved[0].markAsMoving() }
        return moved
    }

    private func clipping(_ children: [Element], of range: TextRange, to rect: Rect, keepsSides: Bool)
        -> Element
    {
        let inset = Frame(range, in: row.source).inset(to: rect, keepsSides: keepsSides)
        return Element("b", ["class": sheet.className(declaring: "clip-path:" + inset)], children: children)
    }
}

extension Element {
    fileprivate var isStillLeaf: Bool { self["data-c"] != nil && text == nil }

    /// An empty text writes nothing, and tells a leaf that has an animation from one that can still take one.
    fileprivate mutating func markAsMoving() { text = "" }
}

extension Motion {
    fileprivate var movesSideways: Bool {
        timeline.channels.filter { $0.property == .translation }.flatMap(\.cues).contains {
            $0.clip.range.lower.x != 0 || $0.clip.range.upper.x != 0
        }
    }
}
