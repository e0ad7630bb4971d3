/// Collects the steps of a `Track { … }` block.
@resultBuilder
public enum SegmentBuilder {
    /// Takes one step.
    public static func buildExpression(_ step: some SegmentConvertible) -> [Segment] { [step.segment] }
    /// Takes steps in turn.
    public static func buildBlock(_ parts: [Segment]...) -> [Segment] { parts.flatMap { $0 } }
    /// Takes a `for` loop.
    public static func buildArray(_ parts: [[Segment]]) -> [Segment] { parts.flatMap { $0 } }
    /// Takes an `if` with no `else`.
    public static func buildOptional(_ part: [Segment]?) -> [Segment] { part ?? [] }
    /// Takes the first branch of an `if` or a `switch`.
    public static func buildEither(first part: [Segment]) -> [Segment] { part }
    /// Takes the other branch.
    public static func buildEither(second part: [Segment]) -> [Segment] { part }
}
