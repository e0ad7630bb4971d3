import GlyphGraphics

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

/// Tells which way a roll turns.
enum RollDirection {
    /// What a letter right after a number, or after one space, multiplies it by.
    private static let multipliers: [Character: Double] = ["k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, "T": 1e12]

    /// Whether the first number that changes does not get smaller. A text with no number counts as the least.
    static func rises(from old: String, to new: String) -> Bool {
        let texts = [old, new].map(withLeadingZeros)
        guard let numbers = try? WrittenNumber.changing(in: texts) else {
            return !old.contains(where: \.isNumber)
        }
        let style = NumberStyle(of: numbers, decimalMark: .auto)
        let factors = zip(texts, numbers).map(multiplier)
        if factors[0] != factors[1], let values = try? numbers.map(style.value) {
            return Double(values[1]) * factors[1] >= Double(values[0]) * factors[0]
        }
        return !style.isLess(numbers[1], than: numbers[0])
    }

    /// Writes .5 as 0.5.
    private static func withLeadingZeros(_ text: String) -> String {
        let characters = Array(text)
        var result = ""
        for (index, character) in characters.enumerated() {
            let followsWord = result.last.map { $0.isLetter || $0.isNumber || $0 == "." } ?? false
            let precedesDigit = index + 1 < characters.count && characters[index + 1].isNumber
            if character == ".", precedesDigit, !followsWord { result.append("0") }
            result.append(character)
        }
        return result
    }

    private static func multiplier(in text: String, after number: WrittenNumber) -> Double {
        let rest = String(text.unicodeScalars.dropFirst(number.range.upperBound))
        let word = rest.dropFirst(rest.first?.isWhitespace == true ? 1 : 0).prefix(while: \.isLetter)
        guard let letter = word.first, word.count == 1 else { return 1 }
        return multipliers[letter] ?? 1
    }
}

/// The whole words, numbers and signs that two texts share: those at their starts and at their ends, and, if the rest
/// of both has equally many, any that have the same place in it. Units are known by their places in their texts.
struct SharedLabel {
    private(set) var pairs: [(old: Int, new: Int)] = []
    /// The units that are no part of the label.
    private(set) var oldRest: [Int] = []
    private(set) var newRest: [Int] = []

    init(of old: SplitText, and new: SplitText) {
        var oldWords = old.words[...]
        var newWords = new.words[...]
        func match(_ oldWord: Range<Int>, _ newWord: Range<Int>) -> Bool {
            guard oldWord.elementsEqual(newWord, by: { old.unit($0, looksLike: $1, of: new) }) else {
                return false
            }
            pairs += zip(oldWord, newWord).map { ($0, $1) }
            return true
        }
        while let oldWord = oldWords.first, let newWord = newWords.first, match(oldWord, newWord) {
            oldWords.removeFirst()
            newWords.removeFirst()
        }
        while let oldWord = oldWords.last, let newWord = newWords.last, match(oldWord, newWord) {
            oldWords.removeLast()
            newWords.removeLast()
        }
        guard oldWords.count == newWords.count else {
            oldRest = Array(oldWords.joined())
            newRest = Array(newWords.joined())
            return
        }
        for (oldWord, newWord) in zip(oldWords, newWords) where !match(oldWord, newWord) {
            oldRest += oldWord
            newRest += newWord
        }
    }

    /// Whether a unit of the new text has others on both sides that are no part of the label.
    func isAmidRest(_ place: Int) -> Bool {
        guard let first = newRest.first, let last = newRest.last else { return false }
        return first < place && place < last
    }
}

extension SplitText {
    /// The units of each word, number or other sign.
    fileprivate var words: [Range<Int>] {
        let starts = units.indices.filter { !isWithinWord(at: $0) }
        return zip(starts, starts.dropFirst() + [units.count]).map { $0..<$1 }
    }

    /// Whether the unit at a place and the one before it are parts of one word, or of one number.
    private func isWithinWord(at place: Int) -> Bool {
        guard place > 0, place < units.count,
            units[place - 1].clusters.upperBound == units[place].clusters.lowerBound
        else { return false }
        let areLetters =
            units[place - 1].text.last?.isLetter == true && units[place].text.first?.isLetter == true
        return areLetters || isInNumber(place - 1) && isInNumber(place)
    }

    /// Whether a unit is a digit, or a mark between two.
    private func isInNumber(_ place: Int) -> Bool {
        func isDigit(_ place: Int) -> Bool {
            units.indices.contains(place) && units[place].text.first?.isNumber == true
        }
        let isMark = units[place].text == "." || units[place].text == ","
        return isDigit(place) || isMark && isDigit(place - 1) && isDigit(place + 1)
    }
}
