/// Sums, products, brackets and calls, as people write them in a length or in an effect file's formula.
///
/// This is only the syntax. What a name, a unit or a function means is up to the reader.
package struct Arithmetic {
    /// One thing that a product multiplies or divides by.
    package struct Factor {
        package let operand: Operand
        package var isDivisor = false
    }

    package enum Operand {
        /// The unit is empty if none was written.
        case number(Double, unit: String)
        /// Any other word, in lower case.
        case name(String)
        /// With at least one argument. Plain brackets have an empty name.
        case call(String, [Arithmetic])
        /// A minus sign.
        case negation
    }

    /// The products that are added up. There is at least one.
    package let products: [[Factor]]
}

extension Arithmetic {
    /// - Parameter units: What may follow a number, with or without a space.
    package init(_ text: String, units: [String]) throws(Diagnostic) {
        var parser = ArithmeticParser(text: text, units: units)
        self = try parser.whole()
    }
}

/// Reads values and the signs between them, in turn.
private struct ArithmeticParser {
    private let text: String
    private let units: [String]
    private var remainingWords: ArraySlice<String>
    private var depth = 0

    init(text: String, units: [String]) {
        self.text = text
        self.units = units
        remainingWords = Self.words(in: text)[...]
    }

    mutating func whole() throws(Diagnostic) -> Arithmetic {
        let sum = try sum()
        guard let stray = remainingWords.first else { return sum }
        let hint = stray == "," ? "write decimals with a point" : "remove it, or open a bracket before it"
        throw Diagnostic("\(text.quoted) has a stray \(stray.quoted)", hint: hint)
    }

    /// Reads as far as a comma, a closing bracket or the end.
    private mutating func sum() throws(Diagnostic) -> Arithmetic {
        var products: [[Arithmetic.Factor]] = []
        var factors = try signedValue()
        while let sign = remainingWords.first, sign != ")", sign != "," {
            remainingWords.removeFirst()
            switch sign {
            case "*", "/":
                factors += try signedValue(isDivisor: sign == "/")
            case "+", "-":
                products.append(factors)
                factors = sign == "-" ? [Arithmetic.Factor(operand: .negation)] : []
                factors += try signedValue()
            default:
                throw Diagnostic(
                    "\(text.quoted) lacks a sign before \(sign.quoted)",
                    hint: "write sums and products, as in 2 * height - 1")
            }
        }
        return Arithmetic(products: products + [factors])
    }

    /// The next number, name or call, after one negation for each minus sign before it.
    private mutating func signedValue(isDivisor: Bool = false) throws(Diagnostic) -> [Arithmetic.Factor] {
        var factors: [Arithmetic.Factor] = []
        while var word = remainingWords.popFirst() {
            if word.hasPrefix("-") {
                factors.append(Arithmetic.Factor(operand: .negation))
                word.removeFirst()
            }
            if word.isEmpty || word == "+" { continue }
            return factors + [Arithmetic.Factor(operand: try operand(word), isDivisor: isDivisor)]
        }
        throw missingValue("at its end")
    }

    private mutating func operand(_ word: String) throws(Diagnostic) -> Arithmetic.Operand {
        guard ![")", ",", "*", "/"].contains(word) else { throw missingValue("before \(word.quoted)") }
        if word == "(" { return .call("", try arguments()) }
        if word.first?.isLetter == true, remainingWords.first == "(" {
            remainingWords.removeFirst()
            return .call(word, try arguments())
        }
        if let number = Double(decimal: word) {
            let hasUnit = remainingWords.first.map(units.contains) ?? false
            return .number(number, unit: hasUnit ? remainingWords.removeFirst() : "")
        }
        for unit in units where word.hasSuffix(unit) {
            if let number = Double(decimal: word.dropLast(unit.count)) { return .number(number, unit: unit) }
        }
        return .name(word)
    }

    /// Reads what follows an opening bracket.
    private mutating func arguments() throws(Diagnostic) -> [Arithmetic] {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Limits.formulaDepth else {
            throw Diagnostic("brackets nest deeper than the limit of \(Limits.formulaDepth) levels")
        }
        var arguments = [try sum()]
        while let sign = remainingWords.popFirst() {
            if sign == ")" { return arguments }
            arguments.append(try sum())
        }
        throw Diagnostic(
            "\(text.quoted) lacks a closing bracket",
            hint: "add it, and put quotes around a formula that has a comma")
    }

    private func missingValue(_ place: String) -> Diagnostic {
        Diagnostic("\(text.quoted) lacks a value \(place)", hint: "give a number or a parameter's name")
    }

    /// A name may hold a hyphen, so a minus between two values needs spaces around it. Other signs do not.
    private static func words(in text: String) -> [String] {
        var words = [""]
        for character in text.lowercased() {
            let last = words.count - 1
            let isExponentSign =
                character == "+" && words[last].last == "e" && Double(decimal: words[last].dropLast()) != nil
            if character.isWhitespace {
                words.append("")
            } else if "*/+(),".contains(character), !isExponentSign {
                words += [String(character), ""]
            } else {
                words[last].append(character)
            }
        }
        return words.filter { !$0.isEmpty }
    }
}
