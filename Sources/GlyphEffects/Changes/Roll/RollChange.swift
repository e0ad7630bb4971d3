import GlyphGraphics
import GlyphTypeset

/// What each unit does as one text rolls to the next: it stays, slides with its label, or turns with its column.
///
/// Units are known by their places in their texts.
struct RollChange {
    /// A unit that turns, of either text.
    private struct Turner {
        let place: Int
        let isArriving: Bool
        let line: Int
        /// Its edges, measured in the direction in which the columns take their turns.
        let start, end: Double

        var middle: Double { (start + end) / 2 }
    }

    let rises: Bool
    /// What is in the same place in both texts.
    private(set) var staying = Set<[Appearance]>()
    /// For each unit of the new text that slides, where it comes from, in px.
    private(set) var labelShifts: [Int: Point] = [:]
    private(set) var leavingColumns: [Int: Int] = [:]
    private(set) var arrivingColumns: [Int: Int] = [:]
    private(set) var lastColumn = 0
    /// Whether a label slides away from the columns, and so must go before they turn.
    private(set) var labelMakesRoom = false

    init(from old: SplitText, to new: SplitText) {
        rises = Self.rises(from: old.units.map(\.text).joined(), to: new.units.map(\.text).joined())
        let label = SharedLabel(of: old, and: new)
        for (oldPlace, newPlace) in label.pairs where new.units[newPlace].hasInk {
            let appearance = new.appearance(of: new.units[newPlace].clusters)
            if appearance == old.appearance(of: old.units[oldPlace].clusters) {
                staying.insert(appearance)
            } else {
                labelShifts[newPlace] = old.units[oldPlace].origin - new.units[newPlace].origin
            }
        }
        func width(of places: Range<Int>, in text: SplitText) -> Double {
            text.units[places].map(\.box.width).reduce(0, +)
        }
        labelMakesRoom =
            !labelShifts.isEmpty && width(of: label.newRest, in: new) > width(of: label.oldRest, in: old)

        let oldLooks = label.oldRest.map { old.appearance(of: old.units[$0].clusters) }
        let newLooks = label.newRest.map { new.appearance(of: new.units[$0].clusters) }
        let unchanged = Set(oldLooks).intersection(newLooks)
        staying.formUnion(unchanged)
        let leaving = zip(label.oldRest, oldLooks).filter { !unchanged.contains($0.1) }.map(\.0)
        let arriving = zip(label.newRest, newLooks).filter { !unchanged.contains($0.1) }.map(\.0)

        let isRightToLeft = (old.units[label.oldRest] + new.units[label.newRest]).allSatisfy(\.isRightToLeft)
        func turners(at places: [Int], of text: SplitText, isArriving: Bool) -> [Turner] {
            places.filter { text.units[$0].hasInk }.map { place in
                let box = text.units[place].box
                return Turner(
                    place: place, isArriving: isArriving, line: text.units[place].line,
                    start: isRightToLeft ? -box.maxX : box.minX, end: isRightToLeft ? -box.minX : box.maxX)
            }
        }
        sortIntoColumns(
            turners(at: leaving, of: old, isArriving: false)
                + turners(at: arriving, of: new, isArriving: true))
    }

    private mutating func sortIntoColumns(_ unsorted: [Turner]) {
        let turners = unsorted.sorted { ($0.line, $0.middle) < ($1.line, $1.middle) }
        var columns: [Int] = []
        var head: Turner?
        for turner in turners {
            let joinsColumn = head.map { $0.line == turner.line && turner.middle < $0.end } ?? false
            if !joinsColumn { head = turner }
            columns.append(columns.last.map { joinsColumn ? $0 : $0 + 1 } ?? 0)
        }
        lastColumn = columns.last ?? 0

        for (index, turner) in turners.enumerated() {
            guard turner.isArriving else {
                leavingColumns[turner.place] = columns[index]
                continue
            }
            // A wide glyph waits for the last of those whose place it takes.
            let nextLeaving = turners.indices[(index + 1)...].prefix(Self.mostNeighbours).filter { later in
                let other = turners[later]
                return !other.isArriving && other.line == turner.line && other.start < turner.end - Self.slack
            }
            arrivingColumns[turner.place] = columns[nextLeaving.last ?? index]
        }
    }

    /// How many units after one are looked at, to find those that it covers.
    private static let mostNeighbours = 16
    /// Units that overlap by less than this many px only touch.
    private static let slack = 0.1

    /// Whether the first number that changes does not get smaller. A text with no number counts as the least.
    private static func rises(from old: String, to new: String) -> Bool {
        guard let numbers = try? WrittenNumber.changing(in: [old, new]) else {
            return !old.contains(where: \.isNumber)
        }
        return !NumberStyle(of: numbers, decimalMark: .auto).isLess(numbers[1], than: numbers[0])
    }
}
