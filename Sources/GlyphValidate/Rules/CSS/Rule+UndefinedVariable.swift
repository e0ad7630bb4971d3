import GlyphMarkup
import GlyphSVGModel

extension Rule {
    static let undefinedVariable = Rule(
        "undefined-variable", .error,
        why:
            "A var() with no fallback voids its whole declaration if the variable has no value, or depends on itself. Inline, the page may supply it."
    ) { model, report in
        guard !model.budget.isSpent else { return }
        let check = VariableCheck(model: model, report: report)
        for applied in model.declarations where applied.declaration.isAnimationProperty {
            check.run(on: applied.declaration, for: applied.elements)
        }
        let setByKeyframes = Set(model.usedKeyframes.flatMap(\.keyframes.declarations).map(\.name))
        for use in model.usedKeyframes {
            for declaration in use.keyframes.declarations {
                check.run(on: declaration, for: use.elements, assumingDefined: setByKeyframes)
            }
        }
        for applied in model.declarations where applied.declaration.isCustomProperty {
            check.findCycle(in: applied)
        }
    }
}

/// Resolves a declaration on each element that it reaches, and reports the first variable that fails.
private struct VariableCheck {
    private static let hintForCycle = "give the value that it builds on another name"
    let model: SVGModel
    let report: Report

    private var mayBeSetFromOutside: Bool {
        model.hasOutsideStyles || model.hasScript || model.isPartOfMore
    }

    /// A cycle that voids no animation still voids its variable, whatever fallback it has.
    func findCycle(in applied: SVGModel.AppliedDeclaration) {
        let declaration = applied.declaration
        guard declaration.usesVariables, let element = applied.elements.first else { return }
        let use = Token(
            .function, "var",
            children: [Token(.ident, declaration.name)])
        let probe = Declaration(name: "", value: [use], offset: 0)
        guard case .circular(let name, let offset) = failure(of: probe, on: element, in: .possible) else {
            return
        }
        report(
            at: offset, "\(name) depends on itself, so it has no value", hint: Self.hintForCycle,
            isHarmless: true)
    }

    func run(
        on declaration: Declaration, for elements: [SourceElement], assumingDefined defined: Set<String> = []
    ) {
        guard declaration.usesVariables, !model.budget.isSpent else { return }
        var missingNames: [String] = []
        for element in elements {
            switch failure(of: declaration, on: element, in: .possible) {
            case .undefined(let name):
                if !defined.contains(name), !mayBeSetFromOutside, !isCopied(element) {
                    missingNames.append(name)
                }
            case .circular(let name, let offset):
                let failsOnlyAtTimes = failure(of: declaration, on: element, in: .usual) == nil
                report(
                    at: offset,
                    "\(name) depends on itself, so where this applies, \(declaration.name) is dropped",
                    hint: Self.hintForCycle, isHarmless: failsOnlyAtTimes)
                return
            case .unknowable, nil:
                continue
            }
        }
        guard let name = missingNames.first else { return }
        // Staggered elements often leave the first delay unset. It comes out as 0, which is what was meant.
        let isStaggerStart = declaration.name == "animation-delay" && missingNames.count < elements.count
        let suggestion = report.suggestion(for: name, in: variableNames(otherThan: name))
        report(
            at: declaration.offset, "\(name) has no value here, so \(declaration.name) is dropped",
            hint: suggestion ?? "set it on the element or an ancestor, or give a fallback",
            isHarmless: isStaggerStart)
    }

    /// A copy inherits from its `<use>`.
    private func isCopied(_ element: SourceElement) -> Bool {
        element.lineage.contains { model.visibility.referrers(to: $0).contains { $0.name == "use" } }
    }

    private func failure(
        of declaration: Declaration, on element: SourceElement, in scenario: Scenario
    ) -> VariableResolver.Failure? {
        do {
            _ = try model.cascade.resolve(declaration.value, on: element, in: scenario)
            return nil
        } catch {
            return error
        }
    }

    private func variableNames(otherThan name: String) -> [String] {
        let variables = model.declarations.map(\.declaration).filter(\.isCustomProperty)
        return variables.map(\.name).filter { $0 != name }
    }
}
