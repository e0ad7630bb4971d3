import GlyphCSS
import GlyphEffects
import GlyphGraphics
import GlyphMarkup
import GlyphMotion
import GlyphScene
import GlyphSupport

/// Writes the carets of a row. Only the browser knows where a letter ends, so a caret cannot be moved there.
///
/// Instead, each place that it visits has a numbered mark, and an animated number says which mark shows.
struct CaretMarks {
    enum Side { case before, after }

    /// An edge of a cluster.
    private struct Place: Hashable {
        let text, cluster: Int
        let side: Side
    }

    /// To be played by an element around all the marks.
    private(set) var animations: [ElementAnimator.Animation] = []
    private var marks: [Place: [Element]] = [:]
    private let row: RealText.Row
    private let sheet: ScopedSheet
    private let letters: Letters

    init(_ row: RealText.Row, sheet: ScopedSheet, letters: Letters) {
        self.row = row
        self.sheet = sheet
        self.letters = letters
        for prop in row.plan.props {
            if case .bar = prop.owner { continue }
            add(prop)
        }
    }

    func marks(_ side: Side, cluster: Int, of text: Int) -> [Element] {
        marks[Place(text: text, cluster: cluster, side: side)] ?? []
    }

    /// The marks of a word, with the room of its letters between them; nothing if it has none.
    func marks(along word: TextRange) -> [Element] {
        var boxes: [Element] = []
        var start = word.clusters.lowerBound
        func add(_ marks: [Element], before end: Int) {
            guard !marks.isEmpty else { return }
            if start < end {
                boxes.append(letters.room(for: TextRange(text: word.text, clusters: start..<end), of: word))
            }
            boxes += marks
            start = end
        }
        for cluster in word.clusters {
            add(marks(.before, cluster: cluster, of: word.text), before: cluster)
            add(marks(.after, cluster: cluster, of: word.text), before: cluster + 1)
        }
        return boxes
    }

    /// The caret's own jumps are its last translation. Any other makes room for a swap, which the browser does.
    private mutating func add(_ caret: Prop) {
        let timelines = caret.carriers.map(\.motion.timeline)
        guard let own = timelines.last, let jumps = own.channels.first(where: { $0.property == .translation })
        else {
            return
        }
        let edges = edges(for: caret)
        let places = jumps.cues.flatMap { $0.clip.curve.restingValues }
            .compactMap { edges[Self.key(of: caret.position + Point($0.x, $0.y))] }.uniqued { $0 }
        let numbers = Dictionary(uniqueKeysWithValues: zip(places, 1...))
        let numbered = jumps.replacingClips(scalingStartsBy: 1) { clip in
            let curve = clip.curve.map { shift in
                let place = edges[Self.key(of: caret.position + Point(shift.x, shift.y))]
                return Vector(Double(place.flatMap { numbers[$0] } ?? 0))
            }
            return Clip(.translation, curve)
        }
        let number = property(playing: numbered, after: own.delay, still: 0)
        var factors = ["(1 - (\(number) - var(--n))*(\(number) - var(--n)))"]
        for motion in caret.carriers.map(\.motion) {
            for channel in motion.timeline.channels where channel.property.isFade {
                factors.append(
                    property(playing: channel, after: motion.timeline.delay, still: motion.stillOpacity))
            }
        }
        for (number, place) in zip(1..., places) {
            let name = sheet.className(
                declaring: shape(of: caret, at: place) + ";opacity:calc(\(factors.joined(separator: "*")))")
            var mark = Element("b", ["class": name])
            sheet.style(&mark, with: "--n:\(number)")
            marks[place, default: []].append(mark)
        }
    }

    /// Returns the `var()` that reads it. Its values only jump, so the property needs no type.
    private mutating func property(playing channel: Channel, after delay: Double, still: Double) -> String {
        let name = "--" + sheet.makeName()
        var value = AnimatedValue(still: Vector(still), declaring: { "\(name):\($0.x.inFull)" })
        value.impliesLastKeyframe = false
        value.maxError = 0.01
        animations.append(.init(channel, on: value, after: delay))
        return "var(\(name),\(still.inFull))"
    }

    private func shape(of caret: Prop, at place: Place) -> String {
        let font = row.style(of: TextRange(text: place.text, clusters: place.cluster..<place.cluster + 1))
            .font
        let bar = caret.shape.bounds
        let frame = Frame(block: bar, fontSize: font.size)
        let top = "calc(\((row.ascentShare(of: font) * 100).short(1))cqh - \(frame.length(-bar.minY)))"
        return "width:\(frame.length(bar.width));height:\(frame.length(bar.height));"
            + "margin:\(top) \(frame.length(-bar.width / 2)) 0;background:currentColor"
    }

    /// The edges that a caret may stand at, by their planned places. Where two meet, the end of a cluster counts.
    private func edges(for caret: Prop) -> [Point: Place] {
        var texts = row.plan.layouts.indices
        var first = 0
        if case .cluster(let cluster, let text) = caret.owner {
            texts = text..<text + 1
            first = cluster
        }
        var edges: [Point: Place] = [:]
        for side in [Side.after, .before] {
            for text in texts {
                for (index, cluster) in row.plan.layouts[text].clusters.enumerated().dropFirst(first) {
                    let isRight = (side == .after) != cluster.isRightToLeft
                    let key = Self.key(
                        of: Point(isRight ? cluster.box.maxX : cluster.box.minX, cluster.baseline))
                    if edges[key] == nil { edges[key] = Place(text: text, cluster: index, side: side) }
                }
            }
        }
        return edges
    }

    /// The offset keeps round numbers, which are common, away from where the rounding tips.
    private static func key(of point: Point) -> Point {
        Point((point.x * 1000 + 0.137).rounded(), (point.y * 1000 + 0.137).rounded())
    }
}

extension Curve {
    /// For a curve that only jumps: its value between each jump and the next.
    fileprivate var restingValues: [Vector] {
        let times = [0] + breakpoints + [duration]
        return zip(times, times.dropFirst()).map { value(at: ($0 + $1) / 2) }
    }
}
