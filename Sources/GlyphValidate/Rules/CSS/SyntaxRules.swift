import GlyphSVGModel
import GlyphSupport

/// CSS that a browser's parser drops.
extension Rule {
    static let syntaxRules = [
        unclosedBrace, slashComment, strayToken, keyframeSelector, keyframeImportant, missingUnit, smilWord,
        cubicBezierRange, invalidValue,
    ]

    private static let unclosedBrace = Rule(
        "css-unclosed-brace", .error,
        why:
            "A block with no closing brace swallows the rules after it. Only the very last brace may be left out."
    ) { model, report in
        func reportUnclosedBlock(at offset: Int, swallowing victim: String) {
            report(
                at: offset, "this block is never closed and swallows \(victim.quoted), so that is lost",
                hint: "add the missing }", isHarmless: !model.mentionsCSSAnimation)
        }
        for case .swallowed(let offset, let victim, let isClosed) in model.syntaxFaults {
            if isClosed {
                report(
                    at: offset, "\(victim) cannot stand inside this rule, so that is lost",
                    hint: "move it to the top level", isHarmless: !model.mentionsCSSAnimation)
            } else {
                reportUnclosedBlock(at: offset, swallowing: victim)
            }
        }
        // A swallowed style rule is read as a nested one, which usually matches nothing.
        for rule in model.unmatchedRules {
            guard let offset = rule.unclosedParentOffset else { continue }
            let isMeantToNest = rule.prelude.containsDeeply { $0.isDelimiter("&") }
            if !isMeantToNest { reportUnclosedBlock(at: offset, swallowing: rule.prelude.spelling) }
        }
    }

    private static let slashComment = Rule(
        "css-slash-comment", .error,
        why: "CSS has no // comments. One spoils the rule or declaration that follows it."
    ) { model, report in
        for case .slashComment(let offset) in model.syntaxFaults {
            let message = "// is not a comment in CSS, so what follows it is dropped"
            report(at: offset, message, hint: "write /* … */", isHarmless: !model.mentionsCSSAnimation)
        }
    }

    private static let strayToken = Rule(
        "css-stray-token", .error,
        why: "A } or ; between rules becomes part of the next selector, and that rule is dropped."
    ) { model, report in
        for case .strayToken(let token) in model.syntaxFaults {
            report(
                at: token.offset, "this \(token.text) spoils the next rule, which is dropped",
                hint: "remove it", isHarmless: !model.mentionsCSSAnimation)
        }
    }

    private static let keyframeSelector = Rule(
        "keyframe-selector", .error,
        why:
            "A keyframe is dropped unless its selector is from, to, or percentages from 0% to 100% with commas between."
    ) { model, report in
        for use in model.allKeyframes {
            for selector in use.keyframes.invalidSelectors where !selector.isEmpty {
                let words = selector.words
                let isBareNumber = words.count == 1 && words[0].kind == .number
                let hint =
                    isBareNumber
                    ? "write \(words[0].spelling)%"
                    : "write from, to or a percentage, and check the braces before it"
                report(
                    at: selector[0].offset,
                    "\(selector.spelling.quoted) is not a keyframe selector, so the keyframe is dropped",
                    hint: hint,
                    isHarmless: use.isUnused || use.keyframes.needlessOffsets.contains(selector[0].offset))
            }
        }
    }

    private static let keyframeImportant = Rule(
        "keyframe-important", .error, why: "A declaration with !important is ignored inside a keyframe."
    ) { model, report in
        for use in model.allKeyframes {
            for declaration in use.keyframes.declarations where declaration.isImportant {
                report(
                    at: declaration.offset, "\(declaration.name) is !important, so the keyframe ignores it",
                    hint: "remove !important", isHarmless: use.isUnused || declaration.isAnimationProperty)
            }
        }
    }

    private static let missingUnit = valueRule(
        "css-missing-unit", reporting: .missingUnit,
        why: "Unlike SVG attributes, CSS needs a unit on every time, and on every length and angle but 0.")

    private static let smilWord = valueRule(
        "css-smil-word", reporting: .smilWord,
        why: "SMIL's words, such as indefinite and freeze, make a CSS declaration invalid.")

    private static let cubicBezierRange = valueRule(
        "cubic-bezier-range", reporting: .easingRange,
        why: "The first and third numbers of cubic-bezier() are times, and must lie in 0…1.")

    private static let invalidValue = valueRule(
        "css-invalid-value", reporting: .invalid,
        why:
            "One wrong word makes a browser drop a whole animation or transform declaration, or the colour of a keyframe."
    )

    /// A rule that reports the declarations that are dropped for one kind of fault.
    private static func valueRule(_ name: String, reporting kind: ValueFault.Kind, why: String) -> Rule {
        Rule(name, .error, why: why) { model, report in
            for dropped in model.droppedDeclarations where dropped.fault.kind == kind {
                let fault = dropped.fault
                var complaint = Complaint(
                    "\(fault.message), so the declaration is dropped", hint: fault.hint,
                    isHarmless: !dropped.affectsAnimation,
                    fix: fault.correction.map {
                        .replace($0.token.text, near: $0.token.offset, with: $0.word)
                    })
                complaint.cause = fault.cause
                report(at: dropped.declaration.offset, complaint)
            }
        }
    }
}
