import GlyphGraphics

/// A number in an effect file: sums and products of numbers, names and functions, as in `-0.2 * height + abs(offset)`.
struct Formula: Sendable {
    /// What may follow a number. Longer spellings come before those that they end in.
    enum Unit: String, CaseIterable {
        case milliseconds = "ms"
        case pixels = "px"
        case em
        case degrees = "deg"
        case seconds = "s"
        case percent = "%"

        /// What a number with this unit is multiplied by.
        var multiplier: Double {
            switch self {
            case .milliseconds: 0.001
            case .percent: 0.01
            // A length is written for the reference size, and is then scaled to the text's.
            case .em: referenceFontSize
            case .pixels, .degrees, .seconds: 1
            }
        }
    }

    /// What a name stands for.
    struct Variable {
        let value: Double
        /// Whether the value is in px, and so already suits the font size.
        var isLength = false
    }

    typealias LookUp = (_ name: String) -> Variable

    /// How a formula that is a length is turned into px. The default leaves every number as it is.
    struct LengthScale {
        /// The font size over the reference size, which the lengths in a file are written for.
        var sizeRatio = 1.0
        /// The px that 100% stands for; `nil` where a percentage is only a number.
        var fullLength: Double?
        /// What 1deg stands for. Within `sin` and `cos` a bare number is in radians, as in CSS.
        var degree = 1.0
    }

    /// The products that are added up.
    let terms: [Term]

    func value(_ lookUp: LookUp, lengthScale: LengthScale = LengthScale()) -> Double {
        terms.reduce(0) { sum, term in sum + term.value(lookUp, lengthScale: lengthScale) }
    }
}

extension Formula {
    init(constant: Double) {
        let factor = Factor(operand: .number(constant, unit: nil))
        self.init(terms: [Term(factors: [factor])])
    }
}
