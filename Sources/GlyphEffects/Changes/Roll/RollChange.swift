import GlyphGraphics
import GlyphMotionTree
import GlyphTypeset

/// What each unit does as one text rolls to the next: it stays, slides with its label, or turns with its column.
///
/// Units are known by their places in their texts.
struct RollChange {
    /// When the label slides, so that it passes over no column that can be seen.
    enum LabelTurn {
        /// It moves away from the columns, and so goes before they turn.
        case first
        /// It has columns on both sides, and so goes after the old have left and before the new arrive.
        case between
        /// It closes in on the columns, if it moves at all.
        case last
    }

    /// A unit that turns, of either text.
    private struct Turner {
        let place: Int
        let isArriving: Bool
        let line: Int
        /// Its edges, measured in the direction in which the columns take their turns.
        let start, end: Double

        var middle: Double { (start + end) / 2 }
    }

    /// How many units after one are looked at, to find those that it covers.
    private static let mostNeighbours = 16
    /// Units that overlap by less than this many px only touch.
    private static let slack = 0.1

    let rises: Bool
    /// What is in the same place in both texts.
    private(set) var staying = Set<[Appearance]>()
    /// For each unit of the new text that slides, where it comes from, in px.
    private(set) var labelShifts: [Int: Point] = [:]
    private(set) var leavingColumns: [Int: Int] = [:]
    private(set) var arrivingColumns: [Int: Int] = [:]
    private(set) var lastColumn = 0
    private(set) var labelTurn = LabelTurn.last

    init(from old: SplitText, to new: SplitText) {
        rises = RollDirection.rises(from: old.units.map(\.text).joined(), to: new.units.map(\.text).joined())
        let label = SharedLabel(of: old, and: new)
        for (oldPlace, newPlace) in label.pairs where new.units[newPlace].hasInk {
            let appearance = new.appearance(of: new.units[newPlace].clusters)
            if appearance == old.appearance(of: old.units[oldPlace].clusters) {
                staying.insert(appearance)
            } else {
                labelShifts[newPlace] = old.units[oldPlace].origin - new.units[newPlace].origin
            }
        }
        let oldUnits = label.oldRest.map { old.units[$0] }
        let newUnits = label.newRest.map { new.units[$0] }
        if labelShifts.keys.contains(where: label.isAmidRest) {
            labelTurn = .between
        } else if !labelShifts.isEmpty,
            newUnits.map(\.box.width).reduce(0, +) > oldUnits.map(\.box.width).reduce(0, +)
        {
            labelTurn = .first
        }

        let oldLooks = label.oldRest.map { old.appearance(of: old.units[$0].clusters) }
        let newLooks = label.newRest.map { new.appearance(of: new.units[$0].clusters) }
        // A label that slides among the columns would pass over one that stayed.
        let unchanged = labelTurn == .between ? [] : Set(oldLooks).intersection(newLooks)
        staying.formUnion(unchanged)
        let leaving = zip(label.oldRest, oldLooks).filter { !unchanged.contains($0.1) }.map(\.0)
        let arriving = zip(label.newRest, newLooks).filter { !unchanged.contains($0.1) }.map(\.0)

        let isRightToLeft = (oldUnits + newUnits).allSatisfy(\.isRightToLeft)
        func turners(at places: [Int], of text: SplitText, isArriving: Bool) -> [Turner] {
            places.filter { text.units[$0].hasInk }.map { place in
                var box = text.units[place].box
                if isRightToLeft { box = box.applying(.scale(-1, 1)) }
                return Turner(
                    place: place, isArriving: isArriving, line: text.units[place].line,
                    start: box.minX, end: box.maxX)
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
            if !joinsColumn {
                if head != nil { lastColumn += 1 }
                head = turner
            }
            columns.append(lastColumn)
        }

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
}
