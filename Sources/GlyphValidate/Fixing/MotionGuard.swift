import GlyphGraphics
import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// A rule that stops all CSS animation for viewers who prefer reduced motion.
///
/// It takes away the animations' time, and not their names. So one that fills forwards jumps to its end, where an
/// entrance has brought its content in.
struct MotionGuard {
    let model: SVGModel

    /// `nil` if it is not known that the still picture shows the content.
    var fix: Fix? {
        guard let selector, let style = model.markup.elements.first(where: canHoldGuard), !hasRival,
            StillPicture(model).showsContent
        else { return nil }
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
        guard !element.lineage.contains(where: { $0.name == "noscript" }) else { return false }
        let isSpeltOut = model.markup.startTag(of: element)?.end == element.tag.upperBound
        return isSpeltOut && !element.text.isEmpty && element.text.offset(of: "@namespace") == nil
    }

    /// Whether a declaration could win over the guard.
    private var hasRival: Bool {
        model.declarations.contains { $0.declaration.isImportant && $0.declaration.isAnimationProperty }
    }

}

/// What is seen when no CSS animation takes any time. Whatever is not known to stay in sight counts as hidden.
struct StillPicture {
    /// Below this opacity, or this share of its area, a thing counts as hidden.
    private static let faint = 0.1
    /// The share of the picture's shorter side by which a thing may shift and still be taken to be in it.
    private static let modestShift = 0.2
    private static let plainShapes = ["circle", "ellipse", "rect", "line"]
    private static let otherContent = ["text", "path", "polygon", "polyline", "image", "use"]
    /// The properties that say where a thing is, and how large.
    private static let geometry = [
        "transform", "translate", "rotate", "scale", "offset-distance", "x", "y", "cx", "cy", "r", "width",
        "height",
    ]

    private let model: SVGModel
    /// Whether it is only dots and bars, as a spinner is. They cannot hide anything, or be the frames of a film.
    private let isAbstract: Bool

    init(_ model: SVGModel) {
        self.model = model
        isAbstract = !model.elements.contains { Self.otherContent.contains($0.name) }
    }

    var showsContent: Bool {
        // A script may start animations that are not known, and HTML has boxes that no selector of ours reaches.
        guard !model.hasScript, !model.elements.contains(where: { $0.name == "foreignObject" }) else {
            return false
        }
        let playing = model.cssAnimations.filter(\.plays)
        return playing.allSatisfy { restsInSight($0) && restsInOwnPaint($0) && !mayTakeTurns($0) }
            && !pilesUp(playing)
    }

    /// Whether it rests in a paint that the animation shows too. Any other, such as the default black, was never seen.
    private func restsInOwnPaint(_ animation: CSSAnimation) -> Bool {
        guard let keyframes = animation.keyframes, !animation.fillsForwards else { return true }
        func color(_ value: [Token]) -> String {
            let text = resolved(value, on: animation.element).spelling
            return (try? Color(css: text))?.css ?? text
        }
        return keyframes.properties.filter(["fill", "stroke", "color", "stop-color"].contains).allSatisfy {
            property in
            let frames = keyframes.frames.filter { $0[property] != nil }
            // Where an end is missing, the animation shows the element's own value.
            guard Set(frames.flatMap(\.times)).isSuperset(of: [0, 1]) else { return true }
            guard let own = ownValue(of: property, on: animation.element).map(color) else { return false }
            return frames.contains { ($0[property]?.value).map(color) == own }
        }
    }

    /// Whether two things that only their motion keeps apart would rest in one place.
    private func pilesUp(_ animations: [CSSAnimation]) -> Bool {
        let moved = animations.filter { animation in
            !animation.fillsForwards
                && animation.keyframes?.properties.contains(where: Self.geometry.contains) == true
        }
        let places = moved.map(\.element).uniqued(by: \.index).map(restingPlace)
        return Set(places).count < places.count
    }

    /// All that says where the first shape in an element is drawn.
    private func restingPlace(of element: SourceElement) -> [String] {
        var shape = element
        while shape.name == "g", let first = shape.children.first { shape = first }
        let ofShape = Self.geometry + ["d", "points", "href", "x1", "y1", "x2", "y2", "dx", "dy"]
        let own = ofShape.map { shape[$0] ?? model.cascade.value($0, on: shape)?.spelling ?? "" }
        let outer = shape.lineage.flatMap { ancestor in
            ["transform", "translate", "x", "y"].compactMap {
                model.cascade.value($0, on: ancestor)?.spelling
            }
        }
        // The parts of a text follow each other, and each picture of a page has its own place.
        let flow = shape.name == "tspan" ? shape.index : model.root(at: shape.offset)?.index ?? 0
        return [shape.name, String(flow)] + own + outer
    }

    private func restsInSight(_ animation: CSSAnimation) -> Bool {
        (animation.keyframes?.properties ?? []).allSatisfy { property in
            let last = animation.fillsForwards ? animation.lastValue(of: property) : nil
            return isInSight(
                animation.element, with: property, as: last ?? ownValue(of: property, on: animation.element))
        }
    }

    /// A loop that takes a thing out of sight is a ticker, a cover or a frame of a film. No one moment of it has the content.
    private func mayTakeTurns(_ animation: CSSAnimation) -> Bool {
        guard !isAbstract, animation.iterationCount.isInfinite, let keyframes = animation.keyframes else {
            return false
        }
        if animation.element.lineage.contains(where: { $0.name == "clipPath" || $0.name == "mask" }) {
            return true
        }
        guard model.budget.spend(keyframes.declarations.count, on: .token) else { return true }
        return keyframes.declarations.contains { declaration in
            let onlyMovesDashes = declaration.name.hasPrefix("stroke-dash")
            return !declaration.isAnimationProperty && !onlyMovesDashes
                && !isInSight(
                    animation.element, with: declaration.name,
                    as: resolved(declaration.value, on: animation.element))
        }
    }

    /// From the element, or from the nearest ancestor that sets it.
    private func ownValue(of property: String, on element: SourceElement) -> [Token]? {
        let isInherited = ["visibility", "fill", "stroke"].contains(where: property.hasPrefix)
        guard isInherited else { return model.cascade.value(property, on: element) }
        return element.lineage.lazy.compactMap { model.cascade.value(property, on: $0) }.first
    }

    private func resolved(_ value: [Token], on element: SourceElement) -> [Token] {
        ((try? model.cascade.resolve(value, on: element, in: .usual)) ?? value).words
    }

    /// - Parameter value: `nil` if nothing sets the property.
    private func isInSight(_ element: SourceElement, with property: String, as value: [Token]?) -> Bool {
        guard let value else { return !["stroke", "width", "height", "r"].contains(property) }
        let words = resolved(value, on: element)
        let text = words.spelling.asciiLowercased
        let number = words.first?.isNumeric == true ? words.first?.number : nil
        switch property {
        case "opacity", "fill-opacity", "stroke-opacity", "stop-opacity":
            return (CSSFunction.fraction(text) ?? number ?? 0) >= Self.faint
        case "fill", "stroke", "color", "stop-color":
            guard case .rgba(let color) = try? Color(css: text) else {
                return text == "currentcolor" || words.first?.address != nil
            }
            return color.alpha >= Self.faint
        case "visibility", "display": return !["none", "hidden", "collapse"].contains(text)
        case "transform":
            return text == "none" || Transform(list: words).map { keepsInSight($0, element) } == true
        case "stroke-dashoffset": return number == 0
        case "stroke-dasharray", "filter", "clip-path", "mask", "translate": return text == "none"
        case "stroke-width", "scale": return number ?? 0 >= Self.faint
        case "width", "height", "r": return number ?? 0 > 0 && Self.plainShapes.contains(element.name)
        case "x", "y", "cx", "cy": return isAbstract
        default: return property == "rotate" || property == "transform-origin"
        }
    }

    private func keepsInSight(_ matrix: Transform, _ element: SourceElement) -> Bool {
        guard abs(matrix.determinant) >= Self.faint else { return false }
        guard matrix.isTranslation, matrix != .identity else { return true }
        let root = model.root(at: element.offset)
        let sides =
            root?["viewBox"]?.numberList?.suffix(2)
            ?? ["width", "height"].compactMap { root?[$0]?.numberList?.first }[...]
        return max(abs(matrix.e), abs(matrix.f)) <= Self.modestShift * (sides.min() ?? 0)
    }
}

extension CSSAnimation {

    /// The value that the final keyframe gives the property, if it gives any.
    fileprivate func lastValue(of property: String) -> [Token]? {
        let endsTurned = alternates && iterationCount.truncatingRemainder(dividingBy: 2) == 0
        let time: Double = isReversed == endsTurned ? 1 : 0
        return keyframes?.frames.last { $0.times.contains(time) && $0[property] != nil }?[property]?.value
            .words
    }
}
