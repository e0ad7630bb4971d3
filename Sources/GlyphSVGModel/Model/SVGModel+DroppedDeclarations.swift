import GlyphMarkup
import GlyphSupport

extension SVGModel {
    /// A declaration that a browser drops.
    package struct DroppedDeclaration {
        package let declaration: Declaration
        package let fault: ValueFault
        package let affectsAnimation: Bool
    }

    /// A value with `var()` can differ on each element. It is checked on at most this many.
    private static let maxElementsPerValue = 64
    /// The properties that keyframes most often set, and so the ones in which a misspelling is looked for.
    private static let usualKeyframeProperties = [
        "opacity", "transform", "translate", "stroke-dashoffset", "stroke-dasharray", "visibility",
    ]
    /// A shorter name can resemble another by chance.
    private static let minLengthOfMisspelling = 6

    func findDroppedDeclarations() -> [DroppedDeclaration] {
        droppedOutsideKeyframes() + allKeyframes.flatMap(droppedInKeyframes)
    }

    private func droppedOutsideKeyframes() -> [DroppedDeclaration] {
        declarations.compactMap { applied in
            guard let fault = fault(in: applied.declaration, on: applied.elements, isInKeyframe: false) else {
                return nil
            }
            return DroppedDeclaration(
                declaration: applied.declaration, fault: fault,
                affectsAnimation: affectsAnimation(applied))
        }
    }

    private func droppedInKeyframes(_ use: KeyframesUse) -> [DroppedDeclaration] {
        let declarations = use.keyframes.declarations
        // Not all of CSS is known here, so a name is called misspelt only if the rule sets nothing else.
        let setsOneProperty = Set(declarations.map(\.name)).count == 1
        var dropped: [DroppedDeclaration] = []
        for (declaration, siblings) in use.keyframes.frames.flatMap({ frame in
            frame.declarations.map { ($0, frame.declarations) }
        }) {
            let valueFault = fault(in: declaration, on: use.elements, isInKeyframe: true)
            let nameFault = setsOneProperty ? Self.misspelling(of: declaration.name) : nil
            for case let fault? in [valueFault, nameFault] {
                dropped.append(
                    DroppedDeclaration(
                        declaration: declaration, fault: fault,
                        affectsAnimation: !use.isUnused && !hasSoundTwin(declaration, among: siblings)))
            }
        }
        return dropped
    }

    private func fault(in declaration: Declaration, on elements: [SourceElement], isInKeyframe: Bool)
        -> ValueFault?
    {
        for value in resolvedValues(of: declaration, on: elements) {
            if let fault = PropertyCheck.fault(in: declaration.name, value) { return fault }
            if isInKeyframe, let fault = PaintCheck.fault(in: declaration.name, value.words) { return fault }
        }
        return nil
    }

    private func resolvedValues(of declaration: Declaration, on elements: [SourceElement]) -> [[Token]] {
        guard declaration.usesVariables else { return [declaration.value] }
        return elements.prefix(Self.maxElementsPerValue).compactMap { element in
            try? cascade.resolve(declaration.value, on: element, in: .usual)
        }
    }

    private func affectsAnimation(_ applied: AppliedDeclaration) -> Bool {
        let declaration = applied.declaration
        if declaration.isAnimationProperty, declaration.hasRestingValue { return false }
        guard declaration.isAnimationProperty else {
            return applied.elements.contains {
                animatedIndices.contains($0.index) && !isOverridden(declaration, on: $0)
            }
        }
        // Without the budget it is not known which elements it reaches, so assume the worst.
        if budget.isSpent { return true }
        return !applied.elements.isEmpty && !hasFallback(applied)
    }

    /// Fallbacks are written as two declarations of one property, so that a browser that drops one plays the other.
    private func hasFallback(_ applied: AppliedDeclaration) -> Bool {
        let declaration = applied.declaration
        guard !declaration.usesVariables else { return false }
        return applied.elements.allSatisfy { element in
            guard let winner = cascade.winner(declaration.name, on: element, in: .usual) else { return false }
            // An earlier longhand may be only the general value that this one should refine.
            return declaration.name == "animation" || winner.offset > declaration.offset
        }
    }

    private func hasSoundTwin(_ declaration: Declaration, among siblings: [Declaration]) -> Bool {
        let twins = siblings.prefix(Self.maxElementsPerValue).filter {
            $0.name == declaration.name && $0 !== declaration
        }
        return twins.contains { fault(in: $0, on: [], isInKeyframe: true) == nil }
    }

    /// Whether it would not be seen anyway: another declaration wins, or keyframes set the property from the start to the end.
    private func isOverridden(_ declaration: Declaration, on element: SourceElement) -> Bool {
        if let winner = cascade.winner(declaration.name, on: element, in: .usual), winner !== declaration {
            return true
        }
        return cssAnimations(on: element).contains { animation in
            let times =
                animation.keyframes?.frames.filter { $0[declaration.name] != nil }.flatMap(\.times) ?? []
            return times.contains(0) && times.contains(1)
        }
    }

    private static func misspelling(of name: String) -> ValueFault? {
        if usualKeyframeProperties.contains(name) || Vocabulary.commonAttributes.contains(name) { return nil }
        // Custom and prefixed properties can have any name, and "transition" is real but near "transform".
        if name.hasPrefix("-") || name.hasPrefix("transition") { return nil }
        guard name.count >= minLengthOfMisspelling else { return nil }
        guard let hint = Suggestion.hint(for: name, in: usualKeyframeProperties) else { return nil }
        return ValueFault(kind: .invalid, message: "there is no property \(name.quoted)", hint: hint)
    }
}
