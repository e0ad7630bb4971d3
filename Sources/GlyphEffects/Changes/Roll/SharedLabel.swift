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
