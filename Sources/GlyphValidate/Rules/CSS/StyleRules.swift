import GlyphGraphics
import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// CSS that parses, and still plays nothing.
extension Rule {
    static let styleRules = [
        missingKeyframes, noDuration, selectorMatchesNothing, undefinedVariable, transformReplaced,
        cssOneEngine,
    ]

    private static let transformReplaced = Rule(
        "transform-replaced", .warning,
        why:
            "A transform in keyframes replaces the element's transform attribute, so the element jumps out of place."
    ) { model, report in
        for use in model.usedKeyframes {
            let transforms = use.keyframes.declarations.filter { $0.name == "transform" }
            guard let first = transforms.first else { continue }
            let poses = Set(transforms.compactMap { Transform(list: $0.value) })
            for element in use.elements {
                guard let text = element["transform"] else { continue }
                guard let own = Transform(list: Tokenizer.tokens(in: text, at: 0)), own != .identity else {
                    continue
                }
                // Keyframes that pass through the attribute's own pose have taken it into account.
                if poses.contains(own) { continue }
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
    ) { model, report in
        let hint = "write it without the prefix"
        for applied in model.declarations {
            let declaration = applied.declaration
            guard ["-moz-animation", "-moz-animation-name"].contains(declaration.name) else { continue }
            guard declaration.value.spelling != "none" else { continue }
            let playsEverywhere = applied.elements.allSatisfy { model.cssAnimatedIndices.contains($0.index) }
            if !playsEverywhere {
                report(at: declaration.offset, "only Firefox reads \(declaration.name)", hint: hint)
            }
        }
        for (name, offset) in model.sheet.mozillaKeyframeOffsets where model.sheet.keyframes[name] == nil {
            report(at: offset, "only Firefox reads @-moz-keyframes", hint: hint)
        }
    }

    static let noDuration = Rule(
        "css-no-duration", .error,
        why:
            "A CSS animation lasts 0s unless it is given a time. The shorthand resets one that was set earlier. With a delay and a fill it is a timed switch, and fine."
    ) { model, report in
        guard !model.hasOutsideStyles else { return }
        // A dropped declaration may be the one that held the time, and it is reported already.
        let dropped = model.declarations.filter { $0.declaration.animationFault != nil }
        let excusedIndices = Set(dropped.flatMap(\.elements).map(\.index))
        for animation in model.cssAnimations where animation.keyframes != nil && !animation.plays {
            if excusedIndices.contains(animation.element.index) { continue }
            guard takesNoTimeByMistake(animation, cascade: model.cascade) else { continue }
            report(
                at: animation.source.offset,
                "the animation \(animation.name.quoted) lasts 0s, so it never plays",
                hint: durationHint(for: animation), isHarmless: model.hasScript || mayOnlySetItsEnd(animation)
            )
        }
    }

    private static func takesNoTimeByMistake(_ animation: CSSAnimation, cascade: Cascade) -> Bool {
        func isDeclared(_ property: String) -> Bool {
            cascade.winner(property, on: animation.element, in: .possible) != nil
        }
        guard animation.duration == nil || animation.duration == .seconds(0) else { return false }
        // An animation that follows a scroll timeline needs no time.
        if isDeclared("animation-timeline") { return false }
        let value = animation.source.animationValue
        if animation.duration == nil, value.bareNumber != nil { return true }
        let hasDelay = isDeclared("animation-delay") || value.items.contains(where: \.hasDelay)
        let fills = animation.fillMode != "none"
        // No time is a way to switch something on. Unless the zero is written out, that takes both a delay and a fill.
        let isSwitch = animation.duration == nil ? hasDelay && fills : hasDelay || fills
        return !isSwitch
    }

    /// Nothing about it speaks of motion, so to jump to its end may be all that is meant.
    private static func mayOnlySetItsEnd(_ animation: CSSAnimation) -> Bool {
        animation.fillsForwards && animation.easing == nil
            && animation.iterationCount == 1
            && animation.source.animationValue.bareNumber == nil
    }

    private static func durationHint(for animation: CSSAnimation) -> String {
        guard let number = animation.source.animationValue.bareNumber else { return "add a time such as 2s" }
        return "\(number.spelling) is read as a count; write \(number.spelling)s"
    }

    static let missingKeyframes = Rule(
        "missing-keyframes", .error,
        why: "An animation plays nothing unless a @keyframes rule has exactly its name, letter case included."
    ) { model, report in
        // Outside styles may hold the rule. If a syntax fault has swallowed it, that is reported already.
        guard !model.hasOutsideStyles, model.syntaxFaults.isEmpty else { return }
        reportNamesWithoutKeyframes(in: model, to: report)
        reportNamesReadAsKeywords(in: model, to: report)
    }

    private static func reportNamesWithoutKeyframes(in model: SVGModel, to report: Report) {
        let sheet = model.sheet
        let missing = model.cssAnimations.filter { $0.keyframes == nil }
        guard !missing.isEmpty else { return }
        let playingIndices = Set(model.cssAnimations.filter(\.plays).map(\.element.index))
        // One declaration has one finding, so an element that is seen comes first.
        let seen = missing.filter { model.visibility.isShown($0.element) }
        for animation in seen + missing {
            // This case is left to css-one-engine.
            if sheet.mozillaKeyframeOffsets[animation.name] != nil { continue }
            let existsUnderOtherMedia = sheet.keyframes[animation.name] != nil
            let rightName =
                existsUnderOtherMedia ? nil : report.otherCase(of: animation.name, in: sheet.keyframes.keys)
            var hint = report.suggestion(for: animation.name, in: Array(sheet.keyframes.keys))
            if existsUnderOtherMedia { hint = "move its @keyframes out of the @media rule" }
            if hint == nil, !sheet.faults.isEmpty {
                hint = "look for a stray ; or }, or a // comment, that swallows the rule in the page's styles"
            }
            let isSpare = hint == nil && rightName == nil && playingIndices.contains(animation.element.index)
            let word = animation.source.value.first { $0.text == animation.name }
            report(
                at: animation.source.offset,
                "no @keyframes is called \(animation.name.quoted), so \(isSpare ? "only the others play" : "nothing plays")",
                hint: hint ?? "add the rule",
                isHarmless: isSpare || model.hasScript || !model.visibility.isShown(animation.element),
                fix: rightName.flatMap { name in word.map { .replace($0.text, near: $0.offset, with: name) } }
            )
        }
    }

    /// In `animation: reverse 2s`, "reverse" is a direction, even if some keyframes have that name.
    private static func reportNamesReadAsKeywords(in model: SVGModel, to report: Report) {
        for applied in model.declarations where !applied.elements.isEmpty {
            let declaration = applied.declaration
            guard declaration.name == "animation", !declaration.usesVariables else { continue }
            let items = declaration.animationValue.items
            guard !items.isEmpty, items.allSatisfy({ $0.name == nil }) else { continue }
            let intendedName = declaration.value.first { word in
                word.kind == .ident && model.sheet.keyframes[word.text] != nil
            }
            guard let intendedName else { continue }
            report(
                at: declaration.offset,
                "\(intendedName.text.quoted) is read as a keyword and not as a name, so nothing plays",
                hint: "rename the @keyframes")
        }
    }
}
