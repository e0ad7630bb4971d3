import GlyphTypeset

/// The whole words, numbers and signs with which two texts both start, and those with which they both end.
struct SharedLabel {
    /// The places of the units between those, in each text.
    let oldRest, newRest: Range<Int>
    /// The places of each of the label's units in both texts.
    let pairs: [(old: Int, new: Int)]

    init(of old: SplitText, and new: SplitText) {
        let oldCount = old.units.count
        let newCount = new.units.count
        var opening = old.countOfOpeningUnits(alikeIn: new)
        while opening > 0, old.isWithinWord(at: opening) || new.isWithinWord(at: opening) { opening -= 1 }

        let most = min(oldCount, newCount) - opening
        var closing =
            (0..<most).first { !old.unit(oldCount - 1 - $0, looksLike: newCount - 1 - $0, of: new) } ?? most
        while closing > 0,
            old.isWithinWord(at: oldCount - closing) || new.isWithinWord(at: newCount - closing)
        {
            closing -= 1
        }

        oldRest = opening..<oldCount - closing
        newRest = opening..<newCount - closing
        pairs =
            (0..<opening).map { ($0, $0) }
            + (0..<closing).map { (oldCount - closing + $0, newCount - closing + $0) }
    }
}

extension SplitText {
    /// Whether the unit at a place and the one before it are parts of one word, or of one number.
    fileprivate func isWithinWord(at place: Int) -> Bool {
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
