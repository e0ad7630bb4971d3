extension Formula {
    /// A product within a formula, such as `-0.2 * height`.
    struct Term {
        var factors: [Factor] = []

        /// The units that its numbers are written with.
        var units: [Unit] { factors.compactMap(\.unit) }
        var names: [String] { factors.compactMap(\.name) }

        /// Whether the term is a percentage by itself, apart from any sign.
        var isLonePercentage: Bool {
            let magnitudes = factors.filter { !$0.isDirection }
            guard magnitudes.count == 1 else { return false }
            return magnitudes[0].unit == .percent && !magnitudes[0].isDivisor
        }

        func value(_ lookUp: LookUp, lengthScale: LengthScale) -> Double {
            var product = 1.0
            var hasLengthVariable = false
            for factor in factors {
                let variable = factor.variable(lookUp)
                product = factor.isDivisor ? product / variable.value : product * variable.value
                if variable.isLength { hasLengthVariable = true }
            }
            if hasLengthVariable { return product }
            if isLonePercentage, let fullLength = lengthScale.fullLength { return product * fullLength }
            return product * lengthScale.sizeRatio
        }
    }

    /// One thing that a term multiplies or divides by.
    struct Factor {
        enum Operand {
            /// The number has already been multiplied for its unit.
            case number(Double, unit: Unit?)
            case name(String)
            /// A minus sign.
            case negation
        }

        static let negation = Factor(operand: .negation)

        let operand: Operand
        var isDivisor = false

        fileprivate var unit: Unit? {
            guard case .number(_, let unit) = operand else { return nil }
            return unit
        }

        fileprivate var name: String? {
            guard case .name(let name) = operand else { return nil }
            return name
        }

        /// Whether the factor is always from -1 to 1, and so can only reverse a length or shorten it.
        fileprivate var isDirection: Bool {
            switch operand {
            case .negation: true
            case .name(let name): PlaceVariable(rawValue: name)?.isLength == false
            case .number: false
            }
        }

        fileprivate func variable(_ lookUp: LookUp) -> Variable {
            switch operand {
            case .number(let number, _): Variable(value: number)
            case .name(let name): lookUp(name)
            case .negation: Variable(value: -1)
            }
        }
    }
}
