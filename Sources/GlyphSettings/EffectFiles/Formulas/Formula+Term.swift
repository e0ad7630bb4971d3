extension Formula {
    /// A product within a formula, such as `-0.2 * height`.
    struct Term {
        var factors: [Factor] = []

        /// The units that its numbers are written with.
        var units: [Unit] { factors.compactMap(\.unit) }
        /// Those within its brackets too.
        var names: [String] { factors.flatMap(\.names) }

        /// Whether a number in it, or in its brackets, is a length or a percentage.
        fileprivate var hasUnitOfLength: Bool {
            units.contains { $0.isLength || $0 == .percent }
                || factors.flatMap(\.innerFormulas).flatMap(\.terms).contains(where: \.hasUnitOfLength)
        }

        /// Whether the term is a percentage by itself, apart from signs, the unit's place and bare numbers in brackets.
        var isLonePercentage: Bool {
            let magnitudes = factors.filter { !$0.isPlainFactor }
            guard magnitudes.count == 1 else { return false }
            return magnitudes[0].unit == .percent && !magnitudes[0].isDivisor
        }

        func value(_ lookUp: LookUp, lengthScale: LengthScale) -> Double {
            // Brackets are a length only if no name beside them is one. So in `height * (1 - 50%)` they are a number.
            let hasLengthName = factors.contains {
                $0.innerFormulas.isEmpty && $0.isLength(lookUp, in: lengthScale)
            }
            let carrier = hasLengthName ? nil : factors.firstIndex { $0.isLength(lookUp, in: lengthScale) }
            let plainScale = LengthScale(degree: lengthScale.degree)
            var product = 1.0
            for (index, factor) in factors.enumerated() {
                let value = factor.value(lookUp, lengthScale: index == carrier ? lengthScale : plainScale)
                product = factor.isDivisor ? product / value : product * value
            }
            if hasLengthName || carrier != nil { return product }
            if isLonePercentage, let fullLength = lengthScale.fullLength { return product * fullLength }
            return product * lengthScale.sizeRatio
        }
    }

    /// One thing that a term multiplies or divides by.
    struct Factor {
        enum Operand {
            /// The number has already been multiplied for its unit.
            case number(Double, unit: Unit?)
            case parameter(String)
            case place(PlaceVariable)
            /// With at least one argument.
            case call(Function, [Formula])
            /// A minus sign.
            case negation
        }

        let operand: Operand
        var isDivisor = false

        /// The arguments of a call whose result is of their kind.
        var innerFormulas: [Formula] {
            guard case .call(let function, let arguments) = operand, function.keepsKind else { return [] }
            return arguments
        }

        fileprivate var unit: Unit? {
            guard case .number(_, let unit) = operand else { return nil }
            return unit
        }

        fileprivate var names: [String] {
            switch operand {
            case .parameter(let name): [name]
            case .place(let variable): [variable.rawValue]
            case .call: innerFormulas.flatMap(\.terms).flatMap(\.names)
            case .number, .negation: []
            }
        }

        /// Whether the factor cannot be meant as a length, and so only multiplies one.
        fileprivate var isPlainFactor: Bool {
            switch operand {
            case .negation: true
            case .place(let variable): !variable.isLength
            case .call: !innerFormulas.flatMap(\.terms).contains(where: \.hasUnitOfLength)
            case .number, .parameter: false
            }
        }

        /// Whether its value is in px, and so already suits the font size.
        fileprivate func isLength(_ lookUp: LookUp, in scale: LengthScale) -> Bool {
            switch operand {
            case .parameter(let name): lookUp(name).isLength
            case .place(let variable): variable.isLength
            case .number(_, let unit): unit == .rem
            case .negation: false
            case .call:
                innerFormulas.flatMap(\.terms).contains { term in
                    let isShareOfBox = term.isLonePercentage && scale.fullLength != nil
                    return isShareOfBox || term.factors.contains { $0.isLength(lookUp, in: scale) }
                }
            }
        }

        fileprivate func value(_ lookUp: LookUp, lengthScale: LengthScale) -> Double {
            switch operand {
            case .number(let number, let unit): return unit == .degrees ? number * lengthScale.degree : number
            case .parameter(let name): return lookUp(name).value
            case .place(let variable): return lookUp(variable.rawValue).value
            case .negation: return -1
            case .call(let function, let arguments):
                let scale = function.keepsKind ? lengthScale : LengthScale(degree: .pi / 180)
                return function.apply(to: arguments.map { $0.value(lookUp, lengthScale: scale) })
            }
        }
    }
}
