import GlyphCSS
import GlyphMarkup
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// Writes the carets of a row. Only the browser knows where a letter ends, so a caret cannot be moved there.
///
/// Instead, each place that it visits has a numbered mark, and an animated number says which mark shows.
struct CaretMarks {
    /// An edge of a cluster.
    private struct Place: Hashable {
        let cluster: ClusterIndex
        let side: CaretStop.Side
    }

    /// To be played by an element around all the marks.
    private(set) var animations: [ElementAnimator.Animation] = []
    private var marks: [Place: [Element]] = [:]
    private let row: MotionTree.Row
    private let sheet: ScopedSheet
    private let letters: Letters

    init(_ row: MotionTree.Row, sheet: ScopedSheet, letters: Letters) {
        self.row = row
        self.sheet = sheet
        self.letters = letters
        for prop in row.motion.props {
            if case .caret(let stops, _) = prop.kind { add(prop, stops: stops) }
        }
    }

    private func marks(_ side: CaretStop.Side, cluster: Int, of text: Int) -> [Element] {
        marks[Place(cluster: ClusterIndex(cluster, inText: text), side: side)] ?? []
    }

    /// The marks of a word, each at its place along it; nothing if it has none.
    func marks(along word: TextRange) -> [Element] {
        guard !marks.isEmpty else { return [] }
        let edges = word.clusters.flatMap { cluster in
            [
                (boxes: marks(.before, cluster: cluster, of: word.text), end: cluster),
                (boxes: marks(.after, cluster: cluster, of: word.text), end: cluster + 1),
            ]
        }
        let stops = edges.filter { !$0.boxes.isEmpty }
        guard !stops.isEmpty else { return [] }
        var boxes: [Element] = []
        if letters.needsSeats(in: word) {
            boxes = [letters.seating(stops, from: word.first)]
        } else {
            var start = word.clusters.lowerBound
            for (marks, end) in stops {
                if start < end {
                    boxes.append(
                        letters.room(for: TextRange(text: word.text, clusters: start..<end), of: word))
                }
                boxes += marks
                start = end
            }
        }
        // A mark is placed from the top of the word.
        let line = sheet.className(declaring: "block-size:var(--c);flex-wrap:nowrap")
        return [Element("b", ["class": line], children: boxes)]
    }

    /// Of the caret's moves, only its jumps are written. Any other makes room for a swap, which the browser does.
    private mutating func add(_ caret: Prop, stops: [CaretStop]) {
        guard let own = caret.motions.last?.motion.timeline,
            let jumps = own.channels.first(where: { $0.property == .number })
        else { return }
        // The marks are numbered from 1, so that none shows in the still heading.
        let visited = jumps.cues.flatMap { $0.clip.curve.restingValues }.map { Int($0.x) }.uniqued { $0 }
        let numbers = Dictionary(uniqueKeysWithValues: zip(visited, 1...))
        let numbered = jumps.replacingClips {
            Clip(.number, $0.curve.map { Vector(Double(numbers[Int($0.x)] ?? 0)) })
        }

        let number = property(playing: numbered, after: own.delay, still: 0)
        var factors = ["(1 - (\(number) - var(--n))*(\(number) - var(--n)))"]
        for motion in caret.motions.map(\.motion) {
            for channel in motion.timeline.channels where channel.property.isFade {
                factors.append(
                    property(playing: channel, after: motion.timeline.delay, still: motion.stillOpacity))
            }
        }
        for (number, stop) in zip(1..., visited.map { stops[$0] }) {
            let name = sheet.className(
                declaring: shape(of: caret, at: stop) + ";opacity:calc(\(factors.joined(separator: "*")))")
            var mark = Element("b", ["class": name])
            sheet.style(&mark, with: "--n:\(number)")
            marks[Place(cluster: stop.cluster, side: stop.side), default: []].append(mark)
        }
    }

    /// Returns the `var()` that reads it. Its values only jump, so the property needs no type.
    private mutating func property(playing channel: Channel, after delay: Double, still: Double) -> String {
        let name = "--" + sheet.name(for: "caret \(animations.count)")
        var value = AnimatedValue(still: Vector(still), declaring: { "\(name):\($0.x.inFull)" })
        value.impliesLastKeyframe = false
        value.maxError = 0.01
        animations.append(.init(channel: channel, value: value, delay: delay))
        return "var(\(name),\(still.inFull))"
    }

    private func shape(of caret: Prop, at stop: CaretStop) -> String {
        let font = row.style(of: stop.cluster).font
        let bar = caret.shape.bounds
        func length(_ pixels: Double) -> String { (pixels / font.size).short(3) + "em" }
        let top = "calc(\(row.ascentShare(of: font).short(3))*var(--c) + \(length(bar.minY)))"
        return "inline-size:\(length(bar.width));block-size:\(length(bar.height));margin-block-start:\(top);"
            + "margin-inline:\(length(-bar.width / 2));background:currentColor"
    }

}

extension Curve {
    /// For a curve that only jumps: its value between each jump and the next.
    fileprivate var restingValues: [Vector] {
        let times = [0] + breakpoints + [duration]
        return zip(times, times.dropFirst()).map { value(at: ($0 + $1) / 2) }
    }
}
