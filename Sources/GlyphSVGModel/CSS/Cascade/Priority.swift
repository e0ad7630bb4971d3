/// How strongly a declaration competes in the cascade. The higher one wins.
struct Priority: Comparable {
    /// Weakest first.
    private enum Origin: Comparable {
        case rule, styleAttribute, importantRule, importantStyleAttribute
    }

    // These are compared in order, and the first that differs decides.
    private let origin: Origin
    private var layer = 0
    private var specificity = 0
    private var ruleIndex = 0

    /// - Parameter match: The rule that holds the declaration, or `nil` if it is in a `style` attribute.
    init(isImportant: Bool, match: Cascade.Match?) {
        guard let match else {
            origin = isImportant ? .importantStyleAttribute : .styleAttribute
            return
        }
        origin = isImportant ? .importantRule : .rule
        // !important reverses the order of layers.
        layer = isImportant ? -match.rule.layer : match.rule.layer
        specificity = match.specificity
        ruleIndex = match.ruleIndex
    }

    static func < (left: Priority, right: Priority) -> Bool {
        if left.origin != right.origin { return left.origin < right.origin }
        if left.layer != right.layer { return left.layer < right.layer }
        if left.specificity != right.specificity { return left.specificity < right.specificity }
        return left.ruleIndex < right.ruleIndex
    }
}
