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
}
