/// A kind of number that users give: its unit and the values that make sense for it.
package struct Quantity: Sendable {
    package enum Unit: String, Sendable {
        case seconds = "s"
        case pixels = "px"
        case none = ""

        fileprivate var example: String {
            switch self {
            case .seconds: "a time such as 0.5, 0.5s or 500ms"
            case .pixels: "a length such as 48 or 48px"
            case .none: "a number such as 1.5"
            }
        }
    }

    package let unit: Unit
    package let range: ClosedRange<Double>
    /// Whether the lower bound itself is refused.
    package var isAboveMinimum = false

    package init(_ unit: Unit, _ range: ClosedRange<Double>, isAboveMinimum: Bool = false) {
        self.unit = unit
        self.range = range
        self.isAboveMinimum = isAboveMinimum
    }

    package static let time = Quantity(.seconds, 0...Limits.period)
    package static let positiveTime = Quantity(.seconds, 0...Limits.period, isAboveMinimum: true)
    package static let length = Quantity(.pixels, 0...Limits.length)
    package static let positiveLength = Quantity(.pixels, 0...Limits.length, isAboveMinimum: true)
    package static let signedLength = Quantity(.pixels, -Limits.length...Limits.length)
    package static let fontSize = Quantity(.pixels, Limits.fontSize)
    package static let number = Quantity(.none, -.greatestFiniteMagnitude ... .greatestFiniteMagnitude)
    package static let positiveNumber = Quantity(.none, 0 ... .greatestFiniteMagnitude, isAboveMinimum: true)

    /// Reads "0.05", "0.05s", "50ms" or "48px" as the value of the option called `name`.
    package func parse(_ text: String, for name: String) throws(Diagnostic) -> Double {
        var digits = Substring(text.trimmed.lowercased())
        var divisor = 1.0
        if unit == .seconds, digits.hasSuffix("ms") {
            digits = digits.dropLast(2)
            divisor = 1000
        } else if digits.hasSuffix(unit.rawValue) {
            digits = digits.dropLast(unit.rawValue.count)
        }
        guard let value = Double(decimal: digits.trimmed) else {
            throw Diagnostic.unreadable(text, for: name, hint: "give \(unit.example)")
        }
        return try check(value / divisor, for: name)
    }

    /// Returns `value` if it is in range.
    @discardableResult
    package func check(_ value: Double, for name: String) throws(Diagnostic) -> Double {
        let isRefusedMinimum = isAboveMinimum && value == range.lowerBound
        guard range.contains(value), !isRefusedMinimum else {
            throw Diagnostic(
                "\(name) cannot be \(value.decimal())", hint: "it must be \(rangeDescription)", option: name)
        }
        return value
    }

    /// "from 1 to 4,000 px".
    package var rangeDescription: String {
        func spell(_ bound: Double) -> String {
            guard abs(bound) >= 1000 else { return bound.decimal() }
            let sign = bound < 0 ? "-" : ""
            return sign + Int(abs(bound)).grouped
        }
        if range.lowerBound == -.greatestFiniteMagnitude { return "a finite number" }
        let lower = spell(range.lowerBound)
        if range.upperBound == .greatestFiniteMagnitude {
            return isAboveMinimum ? "above \(lower)" : "\(lower) or more"
        }
        let upper = spell(range.upperBound) + (unit == .none ? "" : " " + unit.rawValue)
        return isAboveMinimum ? "above \(lower) and at most \(upper)" : "from \(lower) to \(upper)"
    }
}
