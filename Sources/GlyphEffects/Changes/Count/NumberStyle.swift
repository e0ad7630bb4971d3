import GlyphSupport

/// How the numbers of a count are written, as learnt from those in its texts.
///
/// A value is a whole number of the smallest decimal place that any of them has.
struct NumberStyle {
    private let decimalMark: Unicode.Scalar?
    private var places = 0
    private var groupSeparator: Unicode.Scalar?
    /// The digits in the group next to the decimals, and in each further one. In India they are 3 and 2.
    private var lastGroupSize = Int.max
    private var groupSize = Int.max
    /// The whole part is padded with zeros to this many digits.
    private var leastDigitCount = 1
    private let minus: Unicode.Scalar

    /// A `Double` holds this many digits exactly.
    private static let mostDigits = 15

    init(of numbers: [WrittenNumber], decimalMark given: Effect.DecimalMark) {
        decimalMark =
            switch given {
            case .auto: Self.decimalMark(in: numbers)
            case .point: "."
            case .comma: ","
            }
        minus = numbers.first(where: \.isNegative)?.sign ?? "-"
        var mostGroups = 1
        for number in numbers {
            let (whole, decimals) = parts(of: number)
            places = max(places, decimals.count)
            let digits = whole.flatMap { $0 }
            if digits.first == 0 { leastDigitCount = max(leastDigitCount, digits.count) }
            guard whole.count > mostGroups else { continue }
            mostGroups = whole.count
            groupSeparator = number.separators[0]
            lastGroupSize = whole[whole.count - 1].count
            groupSize = whole.count > 2 ? whole[whole.count - 2].count : lastGroupSize
        }
    }

    func value(of number: WrittenNumber) throws(Diagnostic) -> Int {
        let digits = digits(of: number)
        guard digits.count <= Self.mostDigits else {
            throw Diagnostic(
                "a number to count is past the limit of \(Self.mostDigits) digits",
                hint: "round it, as in 1.2 trillion")
        }
        let magnitude = digits.reduce(0) { $0 * 10 + $1 }
        return number.isNegative ? -magnitude : magnitude
    }

    /// The first number such as 1.500, if the point is taken to set off decimals and no number shows that it does.
    func indexOfAmbiguousNumber(in numbers: [WrittenNumber]) -> Int? {
        let pointed = numbers.indices.filter { numbers[$0].separators.last == "." }
        let hasCommas = numbers.contains { $0.separators.contains(",") }
        guard decimalMark == ".", !hasCommas, pointed.allSatisfy({ numbers[$0].couldBeTwoGroups }) else {
            return nil
        }
        return pointed.first
    }

    /// Compares numbers of any length.
    func isLess(_ first: WrittenNumber, than second: WrittenNumber) -> Bool {
        guard first.isNegative == second.isNegative else { return first.isNegative }
        let smaller = digits(of: first.isNegative ? second : first).drop { $0 == 0 }
        let larger = digits(of: first.isNegative ? first : second).drop { $0 == 0 }
        guard smaller.count == larger.count else { return smaller.count < larger.count }
        return smaller.lexicographicallyPrecedes(larger)
    }

    /// A value in the digits of `model`, and with its currency and its plus sign.
    func text(of value: Int, like model: WrittenNumber) -> String {
        var reversed: [Unicode.Scalar] = []
        var rest = abs(value)
        func takeDigit() {
            reversed.append(Unicode.Scalar(model.zero.value + UInt32(rest % 10)) ?? model.zero)
            rest /= 10
        }
        for _ in 0..<places { takeDigit() }
        if places > 0, let decimalMark { reversed.append(decimalMark) }
        var digitCount = 0
        while rest > 0 || digitCount < leastDigitCount {
            let startsGroup =
                digitCount >= lastGroupSize && (digitCount - lastGroupSize).isMultiple(of: groupSize)
            if startsGroup, let groupSeparator { reversed.append(groupSeparator) }
            takeDigit()
            digitCount += 1
        }

        var text = ""
        if value < 0 { text.unicodeScalars.append(minus) }
        if value > 0, model.sign == "+" { text += "+" }
        text += model.currency
        text.unicodeScalars += reversed.reversed()
        return text
    }

    /// Down to the smallest decimal place.
    private func digits(of number: WrittenNumber) -> [Int] {
        let (whole, decimals) = parts(of: number)
        return whole.flatMap { $0 } + decimals + repeatElement(0, count: places - decimals.count)
    }

    private func parts(of number: WrittenNumber) -> (whole: [[Int]], decimals: [Int]) {
        guard let decimalMark, number.separators.last == decimalMark else { return (number.groups, []) }
        return (number.groups.dropLast(), number.groups[number.groups.count - 1])
    }

    /// The last separator of a number, unless it is seen to part groups, or is a comma that well might.
    private static func decimalMark(in numbers: [WrittenNumber]) -> Unicode.Scalar? {
        let groupSeparators = Set(numbers.flatMap { $0.separators.dropLast() })
        // Beside 999, the point of 1.000 parts groups.
        let hasHundreds = numbers.contains { $0.groups.map(\.count) == [3] }
        for number in numbers {
            guard let mark = number.separators.last, !groupSeparators.contains(mark) else { continue }
            if mark == "\u{66B}" { return mark }
            if mark == ".", !(number.couldBeTwoGroups && hasHundreds) { return mark }
            if mark == ",", !number.couldBeTwoGroups { return mark }
        }
        return nil
    }
}
