import GlyphSupport

/// CSS that a browser's parser drops.
extension Rule {
    static let syntax = [
        unclosedBrace, slashComment, strayToken, keyframeSelector, importantInKeyframe, missingUnit, smilWord,
        easingRange, invalidValue,
    ]

    private static let unclosedBrace = Rule(
        "css-unclosed-brace", .error,
        why:
            "A block with no closing brace swallows the rules after it. Only the very last brace may be left out."
    ) { document, report in
        for case .swallowed(let offset, let victim, let isClosed) in document.sheet.faults {
            report(
                at: offset,
                (isClosed
                    ? "\(victim) cannot stand inside this rule"
                    : "this block is never closed and swallows \(victim.quoted)") + ", so that is lost",
                hint: isClosed ? "move it to the top level" : "add the missing }")
        }
        for rule in document.unmatchedRules {
            guard let offset = rule.unclosedParent, !rule.prelude.containsDeeply({ $0.isDelimiter("&") })
            else { continue }
            report(
                at: offset,
                "this block is never closed and swallows \(rule.prelude.spelling.quoted), so that is lost",
                hint: "add the missing }")
        }
    }

    private static let slashComment = Rule(
        "css-slash-comment", .error,
        why: "CSS has no // comments. One spoils the rule or declaration that follows it."
    ) { document, report in
        for case .slashComment(let offset) in document.sheet.faults {
            report(
                at: offset, "// is not a comment in CSS, so what follows it is dropped", hint: "write /* … */"
            )
        }
    }

    private static let strayToken = Rule(
        "css-stray-token", .error,
        why: "A } or ; between rules becomes part of the next selector, and that rule is dropped."
    ) { document, report in
        for case .strayToken(let token) in document.sheet.faults {
            report(
                at: token.offset, "this \(token.text) spoils the next rule, which is dropped",
                hint: "remove it")
        }
    }

    private static let keyframeSelector = Rule(
        "keyframe-selector", .error,
        why:
            "A keyframe is dropped unless its selector is from, to, or percentages from 0% to 100% with commas between."
    ) { document, report in
        document.forEachKeyframes { keyframes, _, isUnused in
            for stray in keyframes.strays where !stray.isEmpty {
                let words = stray.words
                let hint =
                    words.count == 1 && words[0].kind == .number
                    ? "write \(words[0].spelling)%"
                    : "write from, to or a percentage, and check the braces before it"
                report(
                    at: stray[0].offset,
                    "\(stray.spelling.quoted) is not a keyframe selector, so the keyframe is dropped",
                    hint: hint, isHarmless: isUnused)
            }
        }
    }

    private static let importantInKeyframe = Rule(
        "keyframe-important", .error, why: "A declaration with !important is ignored inside a keyframe."
    ) { document, report in
        document.forEachKeyframes { keyframes, _, isUnused in
            for declaration in keyframes.declarations where declaration.isImportant {
                report(
                    at: declaration.offset, "\(declaration.name) is !important, so the keyframe ignores it",
                    hint: "remove !important", isHarmless: isUnused)
            }
        }
    }

    private static let missingUnit = valueRule(
        "css-missing-unit", .missingUnit,
        why: "Unlike SVG attributes, CSS needs a unit on every time, and on every length and angle but 0.")

    private static let smilWord = valueRule(
        "css-smil-word", .smilWord,
        why: "SMIL's words, such as indefinite and freeze, make a CSS declaration invalid.")

    private static let easingRange = valueRule(
        "cubic-bezier-range", .easingRange,
        why: "The first and third numbers of cubic-bezier() are times, and must lie in 0…1.")

    private static let invalidValue = valueRule(
        "css-invalid-value", .invalid,
        why:
            "One wrong word makes a browser drop a whole animation or transform declaration, or the colour of a keyframe."
    )

    private static func valueRule(_ name: String, _ kind: ValueFault.Kind, why: String) -> Rule {
        Rule(name, .error, why: why) { document, report in
            for (declaration, fault, matters) in document.valueFaults where fault.kind == kind {
                report(
                    at: declaration.offset, "\(fault.message), so the declaration is dropped",
                    hint: fault.hint, isHarmless: !matters)
            }
        }
    }
}
