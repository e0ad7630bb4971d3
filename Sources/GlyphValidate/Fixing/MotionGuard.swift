import GlyphGraphics
import GlyphMarkup
import GlyphSupport

/// A rule that stops all CSS animation for viewers who prefer reduced motion.
///
/// It takes away the animations' time, and not their names. So one that fills forwards jumps to its end, where an
/// entrance has brought its content in.
struct MotionGuard {
    /// Below this opacity, a thing counts as hidden.
    private static let faint = 0.1
    private static let switches = ["opacity", "visibility", "display"]
    /// With no value for one of these, a shape has no size.
    private static let sizes = ["width", "height", "r"]

    let model: SVGModel

    /// `nil` unless the still picture surely shows the content.
    var fix: Fix? {
        guard let selector, let style = model.markup.elements.first(where: canHoldGuard), !hasRival else {
            return nil
        }
        guard model.cssAnimations.allSatisfy(leavesContentInSight), !thingsTakeTurns else { return nil }
        let rule =
            "@media (prefers-reduced-motion:reduce){\(selector){animation-duration:0s!important;animation-delay:0s!important}}"
        return .edits([Edit(style.tag.upperBound..<style.tag.upperBound, rule)])
    }

    /// It must not reach into a page that is not known.
    private var selector: String? {
        guard model.hasUnknownPage else { return model.markup.isPage ? "svg,svg *" : "*" }
        guard let id = model.roots.first?["id"], id.first?.isLetter == true,
            id.utf8.allSatisfy({ $0.isNameCharacter && $0.isASCII })
        else { return nil }
        return "#\(id),#\(id) *"
    }

    /// The guard goes first, as a style sheet may end with a block left open. `@namespace` would then be ignored.
    private func canHoldGuard(_ element: SourceElement) -> Bool {
        guard element.name == "style", element["media"] == nil, ["text/css", nil].contains(element["type"])
        else { return false }
        let isSpeltOut = model.markup.startTag(of: element)?.end == element.tag.upperBound
        return isSpeltOut && !element.text.isEmpty && element.text.offset(of: "@namespace") == nil
    }

    /// Whether a declaration could win over the guard.
    private var hasRival: Bool {
        model.declarations.contains { $0.declaration.isImportant && $0.declaration.isAnimationProperty }
    }

    private func leavesContentInSight(_ animation: CSSAnimation) -> Bool {
        guard animation.plays, let keyframes = animation.keyframes else { return true }
        let isFinite = animation.iterationCount.isFinite
        return keyframes.properties.allSatisfy { property in
            guard animation.fillsForwards, let last = animation.lastValue(of: property) else {
                return shows(property, as: ownValue(of: property, on: animation.element))
            }
            // Where a move ends for good is the picture. So is the end of a cover that gets out of the way.
            let mayHide =
                animation.element.name != "rect" && Self.switches.contains(where: property.hasSuffix)
            return (isFinite && !mayHide) || shows(property, as: last)
        }
    }

    /// Several things that each hide for a while, for ever, may be the frames of a film. Held still, they would lie on each other.
    private var thingsTakeTurns: Bool {
        let hiders = model.usedKeyframes.filter { use in
            use.keyframes.declarations.contains {
                Self.switches.contains($0.name) && !shows($0.name, as: $0.value.words)
            }
        }
        let offsets = Set(hiders.map(\.keyframes.offset))
        guard !offsets.isEmpty else { return false }
        let count = model.cssAnimations.count { animation in
            let isPlainShape = ["circle", "ellipse", "rect", "line"].contains(animation.element.name)
            return animation.iterationCount.isInfinite && !isPlainShape
                && offsets.contains(animation.keyframes?.offset ?? -1)
        }
        return count > 1
    }

    /// From the element, or from the nearest ancestor that sets it.
    private func ownValue(of property: String, on element: SourceElement) -> [Token]? {
        let isInherited = ["visibility", "fill", "stroke"].contains(where: property.hasPrefix)
        guard isInherited else { return model.cascade.value(property, on: element) }
        return element.lineage.lazy.compactMap { model.cascade.value(property, on: $0) }.first
    }

    private func shows(_ property: String, as value: [Token]?) -> Bool {
        guard let value else { return !Self.sizes.contains(property) }
        let text = value.spelling.asciiLowercased
        if value.usesVariables { return false }
        if property.hasSuffix("opacity") {
            return (CSSFunction.fraction(text) ?? Double(decimal: text) ?? 0) >= Self.faint
        }
        switch property {
        case "transform": return text == "none" || Matrix(list: value).map(keepsInSight) == true
        case "stroke-dashoffset": return value.first?.number == 0
        case "stroke-dasharray", "stroke-width", "scale", "width", "height", "r":
            return text == "none" || (value.first?.number ?? 0) > 0
        case "clip-path", "mask", "translate": return text == "none"
        default: return !["none", "hidden", "collapse", "transparent"].contains(text)
        }
    }

    /// A shift may be one that waits outside the picture.
    private func keepsInSight(_ matrix: Matrix) -> Bool {
        let area = abs(matrix.a * matrix.d - matrix.b * matrix.c)
        return area >= Self.faint && !(matrix.isTranslation && matrix != .identity)
    }
}

extension CSSAnimation {
    /// That of the keyframe on which it ends, if that sets the property.
    fileprivate func lastValue(of property: String) -> [Token]? {
        let endsTurned = alternates && iterationCount.truncatingRemainder(dividingBy: 2) == 0
        let time: Double = isReversed == endsTurned ? 1 : 0
        return keyframes?.frames.last { $0.times.contains(time) && $0[property] != nil }?[property]?.value
            .words
    }
}
