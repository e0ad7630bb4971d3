import GlyphMarkup

extension Rule {
    static let undefinedVariable = Rule(
        "undefined-variable", .error,
        why:
            "A var() with no fallback voids its whole declaration if the variable has no value, or depends on itself. Inline, the page may supply it."
    ) { model, report in
        let mayBeSetFromOutside = model.hasOutsideStyles || model.hasScript || model.destination == .inline
        guard !mayBeSetFromOutside, !model.budget.isSpent else { return }
        let check = VariableCheck(model: model, report: report)
        for applied in model.declarations where applied.declaration.isAnimationProperty {
            check.run(on: applied.declaration, for: applied.elements)
        }
        for use in model.usedKeyframes {
            let declarations = use.keyframes.declarations
            let setByKeyframes = Set(declarations.map(\.name))
            for declaration in declarations {
                check.run(on: declaration, for: use.elements, assumingDefined: setByKeyframes)
            }
        }
    }
}

/// Resolves a declaration on each element that it reaches, and reports the first variable that fails.
private struct VariableCheck {
    let model: SVGModel
    let report: Report

    func run(
        on declaration: Declaration, for elements: [SourceElement], assumingDefined defined: Set<String> = []
    ) {
        guard declaration.value.usesVariables, !model.budget.isSpent else { return }
        var missingNames: [String] = []
        for element in elements {
            switch failure(of: declaration, on: element, in: .possible) {
            case .undefined(let name):
                if !defined.contains(name) { missingNames.append(name) }
            case .circular(let name, let offset):
                let failsOnlyAtTimes = failure(of: declaration, on: element, in: .usual) == nil
                report(
                    at: offset,
                    "\(name) depends on itself, so where this applies, \(declaration.name) is dropped",
                    hint: "give the value that it builds on another name", isHarmless: failsOnlyAtTimes)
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
