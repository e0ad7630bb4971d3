import GlyphGraphics
import GlyphMarkup
import GlyphSVGModel

/// Where a file's text and glyph-like paths are, as far as can be told without fonts.
///
/// Whatever cannot be told counts as staying in view.
final class Lettering {
    /// How many elements and marks may be visited: a base, and one more for every few bytes of source.
    private static let baseVisits = 100_000
    private static let sourceBytesPerVisit = 4

    private let model: SVGModel
    /// The area outside which the picture is cut off, if there is one and it is known.
    private var frames: [Int: Rect?] = [:]
    private var visitsLeft: Int

    // These caches are by element index. A stored `nil` means that the answer cannot be told.
    private var pathBoxes: [Int: Rect?] = [:]
    private var transforms: [Int: Transform?] = [:]
    private var marksByElement: [Int: [Mark]] = [:]

    /// The indices of the elements that fade, and so may be invisible while they are outside.
    private lazy var fadingIndices: Set<Int> = {
        var indices = Set<Int>()
        for animation in model.smilAnimations {
            let fades = ["opacity", "visibility", "display"].contains(animation.attributeName)
            if fades, let target = animation.target { indices.insert(target.index) }
        }
        for use in model.usedKeyframes {
            let fades = use.keyframes.declarations.contains {
                $0.name == "opacity" || $0.name == "visibility"
            }
            if fades { indices.formUnion(use.elements.map(\.index)) }
        }
        return indices
    }()

    init(_ model: SVGModel) {
        self.model = model
        visitsLeft = Self.baseVisits + model.markup.source.count / Self.sourceBytesPerVisit
    }

    /// The element's transform at rest, from its attribute or the CSS that replaces it;
    /// `nil` if it is not understood.
    func transform(of element: SourceElement) -> Transform? {
        if let known = transforms[element.index] { return known }
        let matrix = Transform(list: model.cascade.value("transform", on: element) ?? [])
        transforms.updateValue(matrix, forKey: element.index)
        return matrix
    }

    /// Whether lettering in `element` that is in view at rest is mostly out of it when `pose`
    /// is its transform.
    ///
    /// - Parameter isOpaque: Whether the element is known to be opaque in this pose,
    ///   even if it fades at other times.
    func leavesView(_ element: SourceElement, posed pose: Transform, isOpaque: Bool = false) -> Bool {
        guard let frame = frame(around: element), let rest = transform(of: element), pose != rest else {
            return false
        }
        guard isSurelyVisible(element, ignoringFades: isOpaque) else { return false }
        // Transform origins are not modelled, and only a translation is the same about any origin.
        guard !hasOwnOrigin(element) || pose.isTranslation else { return false }
        guard let outer = transformOfAncestors(of: element) else { return false }
        let marks = marksByElement[element.index] ?? findMarks(in: element)
        marksByElement[element.index] = marks
        visitsLeft -= marks.count
        guard visitsLeft > 0 else { return false }
        return marks.contains { $0.leaves(frame, from: outer * rest, to: outer * pose) }
    }

    private func frame(around element: SourceElement) -> Rect? {
        guard let root = model.root(at: element.offset) else { return nil }
        if let known = frames[root.index] { return known }
        let frame = frame(of: root)
        frames.updateValue(frame, forKey: root.index)
        return frame
    }

    private func frame(of root: SourceElement) -> Rect? {
        if model.cascade.value("overflow", on: root)?.first?.keyword == "visible" { return nil }
        if let viewBox = root["viewBox"]?.numberList {
            guard viewBox.count == 4 else { return nil }
            let left = viewBox[0]
            let top = viewBox[1]
            return Rect(left: left, top: top, right: left + viewBox[2], bottom: top + viewBox[3])
        }
        guard let width = root["width"].flatMap({ Double(decimal: $0) }),
            let height = root["height"].flatMap({ Double(decimal: $0) })
        else { return nil }
        return Rect(left: 0, top: 0, right: width, bottom: height)
    }

    /// Whether the element has no fade, clip path, mask or zero opacity that could hide it on purpose.
    private func isSurelyVisible(_ element: SourceElement, ignoringFades: Bool = false) -> Bool {
        if !ignoringFades, fadingIndices.contains(element.index) { return false }
        let isClipped = element["clip-path"] != nil || element["mask"] != nil
        return !isClipped && element["opacity"] != "0"
    }

    private func hasOwnOrigin(_ element: SourceElement) -> Bool {
        ["transform-origin", "transform-box"].contains { model.cascade.value($0, on: element) != nil }
    }

    /// From the coordinates of the element's parent to the frame's;
    /// `nil` if an ancestor does more than transform.
    private func transformOfAncestors(of element: SourceElement) -> Transform? {
        var combined = Transform.identity
        for ancestor in element.lineage.dropFirst() where model.isInPicture(ancestor.offset) {
            visitsLeft -= 1
            guard ["svg", "g", "a"].contains(ancestor.name), isSurelyVisible(ancestor) else { return nil }
            guard let step = transform(of: ancestor), !startsNestedViewport(ancestor) else { return nil }
            combined = step * combined
        }
        return combined
    }

    private func startsNestedViewport(_ element: SourceElement) -> Bool {
        guard element.name == "svg", element !== model.root(at: element.offset) else { return false }
        return ["viewBox", "x", "y"].contains { element[$0] != nil }
    }

    /// The marks in the element's own coordinates.
    private func findMarks(in element: SourceElement) -> [Mark] {
        visitsLeft -= 1
        guard visitsLeft > 0 else { return [] }
        if element.name == "g" || element.name == "a" { return findMarks(inChildrenOf: element) }
        guard let mark = mark(of: element) else { return [] }
        return [mark]
    }

    private func findMarks(inChildrenOf group: SourceElement) -> [Mark] {
        var marks: [Mark] = []
        for child in group.children where isSurelyVisible(child) {
            guard let transform = transform(of: child) else { continue }
            marks += findMarks(in: child).compactMap { $0.applying(transform) }
        }
        return marks
    }

    private func mark(of element: SourceElement) -> Mark? {
        let origin = Point(element["x"]?.numberList?.first ?? 0, element["y"]?.numberList?.first ?? 0)
        switch element.name {
        case "path":
            return mark(ofPath: element)
        case "use":
            guard let id = element.href?.fragmentID, let path = model.elementsByID[id] else { return nil }
            guard path["transform"] == nil else { return nil }
            return mark(ofPath: path)?.applying(.translation(origin))
        case "text":
            return Mark.estimate(ofText: element, at: origin, fonts: model.fonts, cascade: model.cascade)
        default:
            return nil
        }
    }

    private func mark(ofPath path: SourceElement) -> Mark? {
        if let known = pathBoxes[path.index] { return known.map { Mark(box: $0) } }
        let box = path["d"].flatMap { Rect(pathData: $0) }
        pathBoxes.updateValue(box, forKey: path.index)
        return box.map { Mark(box: $0) }
    }
}

/// The place of a piece of lettering: some text, or a path that may be a glyph.
struct Mark {
    /// A mark with more than this fraction of its area in the frame is in view.
    private static let inViewFraction = 0.9
    /// A mark with less than this fraction of its area in the frame is cut off.
    private static let cutOffFraction = 0.5

    let box: Rect
    /// Whether the box is much larger than the ink, as it holds a glyph whose shape is not known.
    var isOversized = false

    func applying(_ matrix: Transform) -> Mark? {
        box.bounds(under: matrix).map { Mark(box: $0, isOversized: isOversized) }
    }

    /// Whether it is in view under the transform `rest`, and cut off under `pose`.
    func leaves(_ frame: Rect, from rest: Transform, to pose: Transform) -> Bool {
        guard let before = box.bounds(under: rest)?.fraction(within: frame),
            let after = box.bounds(under: pose)?.fraction(within: frame)
        else { return false }
        // The ink could be anywhere in an oversized box, so all of the box must leave.
        if isOversized { return before > 0 && after == 0 }
        return before > Self.inViewFraction && after < Self.cutOffFraction
    }

    /// The size of typical text, in ems. It errs on the small side, so that the box holds little but ink.
    private static let characterWidth = 0.45
    private static let capHeight = 0.65

    /// Estimates where a `<text>` is, without fonts. `nil` if it is empty, or its place or size is not in px.
    static func estimate(
        ofText text: SourceElement, at origin: Point, fonts: FontUsage, cascade: Cascade
    ) -> Mark? {
        let characterCount = text.text.trimmedText.count
        guard characterCount > 0, hasPlainCoordinates(text) else { return nil }
        guard let em = fonts.size(of: text) else { return nil }
        if characterCount == 1, fonts.isDeclared(fonts.family(of: text)?.name ?? "") {
            return embeddedGlyph(at: origin, em: em)
        }
        let width = characterWidth * em * Double(characterCount)
        let left = origin.x - width * anchorFraction(of: text, cascade: cascade)
        let box = Rect(left: left, top: origin.y - capHeight * em, right: left + width, bottom: origin.y)
        return box.map { Mark(box: $0) }
    }

    /// One character of an embedded font can be any shape, so its box has a wide margin on every side.
    private static func embeddedGlyph(at origin: Point, em: Double) -> Mark? {
        let box = Rect(
            left: origin.x - em, top: origin.y - 1.5 * em, right: origin.x + 2 * em, bottom: origin.y + em)
        return box.map { Mark(box: $0, isOversized: true) }
    }

    private static func hasPlainCoordinates(_ text: SourceElement) -> Bool {
        ["x", "y"].allSatisfy { name in
            guard let value = text[name] else { return true }
            return value.numberList != nil
        }
    }

    /// How much of the text's width lies to the left of its origin.
    private static func anchorFraction(of text: SourceElement, cascade: Cascade) -> Double {
        let anchors = text.lineage.compactMap { cascade.value("text-anchor", on: $0)?.first?.keyword }
        switch anchors.first {
        case "middle": return 0.5
        case "end": return 1
        default: return 0
        }
    }
}
