/// Checks the values of `animation-timing-function`.
package enum Easing {
    static let keywords = ["ease", "linear", "ease-in", "ease-out", "ease-in-out", "step-start", "step-end"]
    private static let functions: [String?] = ["cubic-bezier", "steps", "linear"]
    /// With more steps than this, `steps()` looks like movement and not like a swap.
    private static let maxStepsOfSwap = 2.0

    static func isFunction(_ token: Token) -> Bool { functions.contains(token.functionName) }

    static func isValid(_ token: Token) -> Bool {
        if let keyword = token.keyword { return keywords.contains(keyword) }
        return isFunction(token) && fault(in: token) == nil
    }

    /// Whether the easing jumps from one value to the next.
    static func isDiscrete(_ token: Token) -> Bool {
        if let keyword = token.keyword { return keyword.hasPrefix("step") }
        guard token.functionName == "steps", let count = token.children.words.first else { return false }
        return count.number <= maxStepsOfSwap
    }

    /// What is wrong with the arguments of an easing function. Computed arguments are assumed to be valid.
    static func fault(in token: Token) -> ValueFault? {
        guard !token.children.contains(where: { $0.kind == .function }) else { return nil }
        switch token.functionName {
        case "cubic-bezier": return faultInCubicBezier(token)
        case "steps": return faultInSteps(token)
        default: return nil
        }
    }

    private static func faultInCubicBezier(_ token: Token) -> ValueFault? {
        let arguments = token.children.commaSeparated
        let numbers = arguments.compactMap(plainNumber)
        guard arguments.count == 4, numbers.count == 4 else {
            return ValueFault(
                kind: .invalid, message: "cubic-bezier() needs four numbers with commas",
                hint: "write cubic-bezier(.4, 0, .2, 1)")
        }
        let x1 = numbers[0]
        let x2 = numbers[2]
        if (0...1).contains(x1), (0...1).contains(x2) { return nil }
        return ValueFault(
            kind: .easingRange, message: "\(token.spelling) has an x outside 0…1",
            hint: "only the second and fourth numbers may overshoot")
    }

    private static func faultInSteps(_ token: Token) -> ValueFault? {
        let numbers = token.children.commaSeparated.compactMap(plainNumber)
        if numbers.count == 1, let count = numbers.first {
            let isWhole = count == count.rounded()
            if isWhole, count >= 1 { return nil }
        }
        return ValueFault(
            kind: .invalid, message: "steps() needs a whole number above 0",
            hint: "write steps(4) or steps(4, end)")
    }

    private static func plainNumber(in argument: [Token]) -> Double? {
        guard argument.count == 1, argument[0].kind == .number else { return nil }
        return argument[0].number
    }
}
