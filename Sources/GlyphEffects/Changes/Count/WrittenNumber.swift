import GlyphSupport

/// A number as it stands in a text, before it is known which of its separators sets off the decimals.
struct WrittenNumber {
    /// In scalars: the sign, any currency symbols after it, and the digits.
    private(set) var range: Range<Int>
    /// The runs of digits. Never empty.
    private(set) var groups: [[Int]] = [[]]
    /// One fewer than the groups.
    private(set) var separators: [Unicode.Scalar] = []
    /// The zero of the script that the digits are in.
    let zero: Unicode.Scalar
    private(set) var sign: Unicode.Scalar?
    /// What stands between the place of the sign and the digits, as in -$5.
    private(set) var currency = ""

    private static let marks = Set(".,'’\u{66B}\u{66C}".unicodeScalars)
    /// These part the groups of a number only before exactly three digits.
    private static let spaces = Set(" \u{A0}\u{2009}\u{202F}".unicodeScalars)
    private static let signs = Set("-+\u{2212}".unicodeScalars)

    var isNegative: Bool { sign != nil && sign != "+" }
    /// Whether its one separator may part thousands, as in 1,500 and 1.500.
    var couldBeTwoGroups: Bool {
        groups.count == 2 && groups[1].count == 3 && groups[0].count <= 3 && groups[0] != [0]
    }

    /// For each text, the number that counts: the first that is not the same in all.
    static func changing(in texts: [String]) throws(Diagnostic) -> [WrittenNumber] {
        let numbers = texts.map { all(in: Array($0.unicodeScalars)) }
        if let index = numbers.firstIndex(where: \.isEmpty) {
            throw Diagnostic(
                "count needs a number in each text, and \(texts[index].quoted) has none",
                hint: "give texts such as 0 and 12,500")
        }
        let sharedCount = numbers.map(\.count).min() ?? 0
        let place = (0..<sharedCount).first { place in
            let first = numbers[0][place]
            return numbers.contains {
                $0[place].groups != first.groups || $0[place].isNegative != first.isNegative
            }
        }
        return numbers.map { $0[place ?? 0] }
    }

    private static func all(in scalars: [Unicode.Scalar]) -> [WrittenNumber] {
        var numbers: [WrittenNumber] = []
        var index = 0
        while index < scalars.count {
            guard let number = WrittenNumber(in: scalars, at: index) else {
                index += 1
                continue
            }
            numbers.append(number)
            index = number.range.upperBound
        }
        return numbers
    }

    /// `nil` unless there is a digit at `start`.
    private init?(in scalars: [Unicode.Scalar], at start: Int) {
        guard let first = scalars[start].decimalDigit,
            let zero = Unicode.Scalar(scalars[start].value - UInt32(first))
        else { return nil }
        self.zero = zero
        range = start..<start
        var end = start
        while end < scalars.count {
            if let digit = scalars[end].decimalDigit {
                groups[groups.count - 1].append(digit)
            } else if Self.isSeparator(at: end, in: scalars) {
                separators.append(scalars[end])
                groups.append([])
            } else {
                break
            }
            end += 1
        }

        var head = start
        while head > 0, scalars[head - 1].properties.generalCategory == .currencySymbol { head -= 1 }
        currency.unicodeScalars += scalars[head..<start]
        // A hyphen after a letter or a digit, as in A-4, is no sign.
        let followsWord =
            head > 1 && (scalars[head - 2].properties.isAlphabetic || scalars[head - 2].decimalDigit != nil)
        if head > 0, Self.signs.contains(scalars[head - 1]), !followsWord {
            head -= 1
            sign = scalars[head]
        }
        range = head..<end
    }

    private static func isSeparator(at index: Int, in scalars: [Unicode.Scalar]) -> Bool {
        let digitCount = scalars[(index + 1)...].prefix(4).prefix { $0.decimalDigit != nil }.count
        return marks.contains(scalars[index]) && digitCount > 0
            || spaces.contains(scalars[index]) && digitCount == 3
    }
}

extension Unicode.Scalar {
    /// The value of a digit of any script.
    fileprivate var decimalDigit: Int? {
        guard properties.generalCategory == .decimalNumber else { return nil }
        return properties.numericValue.map(Int.init)
    }
}
