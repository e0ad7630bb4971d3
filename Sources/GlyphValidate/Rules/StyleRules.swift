import GlyphMarkup
import GlyphSupport

/// CSS that parses, and still plays nothing.
extension Rule {
    static let styles = [
        missingKeyframes, noDuration, unmatchedSelector, undefinedVariable, replacedTransform, cssOneEngine,
    ]

    private static let missingKeyframes = Rule(
        "missing-keyframes", .error,
        why: "An animation plays nothing unless a @keyframes rule has exactly its name, letter case included."
    ) { document, report in
        // Outside styles may hold the rule, and a syntax error that has eaten it is reported already.
        guard !document.hasOutsideStyles, document.sheet.faults.isEmpty else { return }
        for animation in document.animations
        where animation.keyframes == nil && document.sheet.mozillaKeyframes[animation.name] == nil {
            let hint =
                document.sheet.keyframes[animation.name] != nil
                ? "move its @keyframes out of the @media rule"
                : report.suggestion(for: animation.name, in: Array(document.sheet.keyframes.keys))
            report(
                at: animation.source.offset,
                "no @keyframes is called \(animation.name.quoted), so nothing plays",
                hint: hint ?? "add the rule")
        }
        for (declaration, elements) in document.declarations
        where declaration.name == "animation" && !elements.isEmpty {
            let items = declaration.animationValue.items
            guard !items.isEmpty, items.allSatisfy({ $0.name == nil }), !declaration.value.usesVariables,
                let word = declaration.value.first(where: {
                    $0.kind == .ident && document.sheet.keyframes[$0.text] != nil
                })
            else { continue }
            report(
                at: declaration.offset,
                "\(word.text.quoted) is read as a keyword and not as a name, so nothing plays",
                hint: "rename the @keyframes")
        }
    }

    private static let noDuration = Rule(
        "css-no-duration", .error,
        why:
            "A CSS animation lasts 0s unless it is given a time. The shorthand resets one that was set earlier."
    ) { document, report in
        guard !document.hasOutsideStyles else { return }
        let dropped = Set(
            document.declarations.filter { $0.declaration.animationFault != nil }.flatMap {
                $0.elements.map(\.index)
            })
        for animation in document.animations
        where animation.keyframes != nil && animation.duration ?? 0 == 0
            && !dropped.contains(animation.element.index)
        {
            let value = animation.source.animationValue
            // A zero time with a delay or a fill is a way to switch something on.
            let isSwitch = ["animation-delay", "animation-fill-mode", "animation-timeline"].contains {
                document.cascade.winner($0, on: animation.element, in: .possible) != nil
            }
            let isZero =
                animation.duration == 0 && !isSwitch
                && value.items.allSatisfy { !$0.hasDelay && $0.fillMode == nil }
            guard
                animation.duration == nil
                    && document.cascade.winner("animation-timeline", on: animation.element, in: .possible)
                        == nil
                    || isZero
            else { continue }
            report(
                at: animation.source.offset,
                "the animation \(animation.name.quoted) lasts 0s, so it never plays",
                hint: value.bareNumber.map { "\($0.spelling) is read as a count; write \($0.spelling)s" }
                    ?? "add a time such as 2s")
        }
    }

    private static let unmatchedSelector = Rule(
        "selector-matches-nothing", .error,
        why:
            "An animation whose selector matches no element never plays. Beside others that do play it is a warning, unless it looks like a slip."
    ) { document, report in
        guard !document.hasScript else { return }
        for rule in document.unmatchedRules where rule.unclosedParent == nil && rule.condition.normal != .no {
            let starts = rule.declarations.contains { declaration in
                ["animation", "animation-name"].contains(declaration.name)
                    && declaration.value.spelling.asciiLowercased != "none"
            }
            guard starts, document.destination != .inline || !document.hasSubject(of: rule) else { continue }
            let subject = rule.prelude.words.last
            let unanimated = { () -> [SourceElement] in
                let animated = Set(document.animations.map(\.element.index))
                return document.elements.filter { !animated.contains($0.index) }
            }
            let near = subject.flatMap { token in
                report.suggestion(
                    for: token.text,
                    in: unanimated().flatMap { $0.classes + [$0["id"] ?? ""] }.filter {
                        $0.count > 2 || $0 == token.text
                    })
            }
            report(
                at: rule.offset,
                "\(rule.prelude.spelling.quoted) \(rule.selectors == nil ? "is not a valid selector" : "matches no element"), so its animation never plays",
                hint: near ?? "check the id, class and letter case",
                isHarmless: near == nil && document.animations.contains(where: \.plays))
        }
    }

    private static let undefinedVariable = Rule(
        "undefined-variable", .error,
        why:
            "A var() with no fallback voids its whole declaration if the variable has no value, or depends on itself. Inline, the page may supply it."
    ) { document, report in
        guard !document.hasOutsideStyles, !document.hasScript, document.destination != .inline,
            !document.budget.isSpent
        else { return }
        func check(_ declaration: Declaration, on elements: [SourceElement], defined: Set<String> = []) {
            guard declaration.value.usesVariables, !document.budget.isSpent else { return }
            var missing: [String] = []
            for element in elements {
                do throws(Cascade.Unresolved) {
                    _ = try document.cascade.resolve(declaration.value, on: element, in: .possible)
                } catch {
                    if case .undefined(let name) = error, !defined.contains(name) { missing.append(name) }
                    if case .circular(let name, let offset) = error {
                        let isOnlyAtTimes =
                            (try? document.cascade.resolve(declaration.value, on: element, in: .usual)) != nil
                        return report(
                            at: offset,
                            "\(name) depends on itself, so where this applies, \(declaration.name) is dropped",
                            hint: "give the value that it builds on another name", isHarmless: isOnlyAtTimes)
                    }
                }
            }
            guard let name = missing.first else { return }
            // A delay that only the first of a row lacks comes out as 0, which is what was meant.
            let isPartial = declaration.name == "animation-delay" && missing.count < elements.count
            let known = {
                document.declarations.map(\.declaration.name).filter { $0.hasPrefix("--") && $0 != name }
            }
            report(
                at: declaration.offset, "\(name) has no value here, so \(declaration.name) is dropped",
                hint: report.suggestion(for: name, in: known())
                    ?? "set it on the element or an ancestor, or give a fallback", isHarmless: isPartial)
        }
        for (declaration, elements) in document.declarations where declaration.isAboutAnimation {
            check(declaration, on: elements)
        }
        for (keyframes, users) in document.usedKeyframes {
            let (declarations, elements) = (keyframes.declarations, users.map(\.element))
            let defined = Set(declarations.map(\.name))
            for declaration in declarations { check(declaration, on: elements, defined: defined) }
        }
    }

    private static let replacedTransform = Rule(
        "transform-replaced", .warning,
        why:
            "A transform in keyframes replaces the element's transform attribute, so the element jumps out of place."
    ) { document, report in
        for (keyframes, users) in document.usedKeyframes {
            let transforms = keyframes.declarations.filter { $0.name == "transform" }
            guard let first = transforms.first else { continue }
            let poses = Set(transforms.map { Matrix(list: $0.value) })
            for element in users.map(\.element) {
                // Keyframes that pass through the attribute's own pose have taken it into account.
                guard let text = element["transform"],
                    let own = Matrix(list: Tokenizer.tokens(in: text, at: 0)), own != Matrix(),
                    !poses.contains(own)
                else { continue }
                report(
                    at: first.offset,
                    "this replaces transform=\(text.quoted) on a <\(element.name)>, which jumps out of place",
                    hint: "move the attribute to a parent <g>")
            }
        }
    }

    private static let cssOneEngine = Rule(
        "css-one-engine", .warning,
        why: "An animation written only with -moz- prefixes plays only in Firefox."
    ) { document, report in
        let hint = "write it without the prefix"
        let animated = Set(document.animations.map(\.element.index))
        for (declaration, elements) in document.declarations
        where ["-moz-animation", "-moz-animation-name"].contains(declaration.name) {
            if declaration.value.spelling != "none",
                elements.contains(where: { !animated.contains($0.index) })
            {
                report(at: declaration.offset, "only Firefox reads \(declaration.name)", hint: hint)
            }
        }
        for (name, offset) in document.sheet.mozillaKeyframes where document.sheet.keyframes[name] == nil {
            report(at: offset, "only Firefox reads @-moz-keyframes", hint: hint)
        }
    }
}

extension Document {
    /// Whether some element is what the rule's selector ends in.
    fileprivate func hasSubject(of rule: StyleSheet.Rule) -> Bool {
        rule.selectors?.contains { selector in
            budget.isSpent
                || elements.contains { cascade.matcher.matchSubject(of: selector, $0) != .no }
        } ?? false
    }
}
