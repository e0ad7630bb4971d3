import GlyphMotionTree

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
