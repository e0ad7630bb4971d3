import GlyphPlatform

extension Formula {
    enum Function: String, CaseIterable {
        /// Brackets with no name before them.
        case brackets = ""
        case sine = "sin"
        case cosine = "cos"
        case abs, min, max

        /// Whether its result is of the same kind as its arguments, such as a length.
        var keepsKind: Bool { self != .sine && self != .cosine }
        var takesSeveral: Bool { self == .min || self == .max }

        /// - Parameter arguments: Never empty.
        func apply(to arguments: [Double]) -> Double {
            // A value that is no number must not be lost, as it is how a fault is found.
            guard !arguments.contains(where: \.isNaN) else { return .nan }
            return switch self {
            case .brackets: arguments[0]
            case .sine: sin(arguments[0])
            case .cosine: cos(arguments[0])
            case .abs: arguments[0].magnitude
            case .min: arguments.reduce(.infinity, Double.minimum)
            case .max: arguments.reduce(-.infinity, Double.maximum)
            }
        }
    }
}
