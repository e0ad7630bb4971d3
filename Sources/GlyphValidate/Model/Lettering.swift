import GlyphMarkup

/// Where a document's text and glyph-like paths are, as far as can be told without fonts.
final class Lettering {
    private unowned let document: Document
    private let frame: Box?
    private var pathBoxes: [Int: Box?] = [:]
    private var knownMarks: [Int: [(box: Box, isGenerous: Bool)]] = [:]
    private var knownTransforms: [Int: Matrix?] = [:]
    private var budget: Int
    /// Elements that fade, and so may be invisible when they are outside.
    private lazy var fading = Set(
        document.smil.filter { ["opacity", "visibility", "display"].contains($0.attributeName) }.compactMap(
            \.target?.index)
            + document.usedKeyframes.filter {
                $0.keyframes.declarations.contains { $0.name == "opacity" || $0.name == "visibility" }
            }
            .flatMap { $0.animations.map(\.element.index) })

    init(_ document: Document) {
        self.document = document
        budget = 100_000 + document.markup.source.count / 4
        let size = ["width", "height"].compactMap { document.root?[$0].flatMap { Double(decimal: $0) } }
        let box = document.root?["viewBox"]?.numberList ?? [0, 0] + size
        let overflows =
            document.root.flatMap { document.cascade.value("overflow", on: $0) }?.first?.keyword == "visible"
        frame =
            box.count == 4 && !overflows ? Box([(box[0], box[1]), (box[0] + box[2], box[1] + box[3])]) : nil
    }

    /// The first family of the element's font, and where that is declared.
    func family(of element: SourceElement) -> (name: String, offset: Int)? {
        for owner in element.lineage {
            let declaration = document.cascade.winner("font-family", shorthand: "font", on: owner, in: .usual)
            guard
                let tokens = declaration?.value
                    ?? owner["font-family"].map({ Tokenizer.tokens(in: $0, at: owner.offset) })
            else { continue }
            guard let first = try? document.cascade.resolve(tokens, on: owner, in: .usual).commaSeparated[0]
            else { return nil }
            if first.isWideKeyword { continue }
            // In the shorthand, the family follows the size and the line height.
            let size = first.lastIndex { [.dimension, .percentage, .number, .function].contains($0.kind) }
            guard let words = declaration?.name == "font" ? size.map({ Array(first[($0 + 1)...]) }) : first,
                !words.isEmpty
            else { return nil }
            return (words.map(\.text).joined(separator: " "), declaration?.offset ?? owner.offset)
        }
        return nil
    }

    lazy var declaredFamilies = Set(
        document.sheet.fontFaces.joined().filter { $0.name == "font-family" }.map {
            $0.value.words.map(\.text).joined(separator: " ").lowercased()
        })

    /// The transform attribute, or the CSS that replaces it.
    func transform(of element: SourceElement) -> Matrix? {
        if let known = knownTransforms[element.index] { return known }
        let matrix: Matrix? =
            document.cascade.value("transform", on: element).map(Matrix.init(list:)) ?? Matrix()
        knownTransforms.updateValue(matrix, forKey: element.index)
        return matrix
    }

    /// Whether lettering in `element` that is in view at rest is mostly out of it when `pose` is its transform.
    func leavesView(_ element: SourceElement, posed pose: Matrix, isOpaque: Bool = false) -> Bool {
        guard let frame, let rest = transform(of: element), pose != rest, isPlain(element, mayFade: isOpaque)
        else { return false }
        let hasOwnOrigin = ["transform-origin", "transform-box"].contains {
            document.cascade.value($0, on: element) != nil
        }
        guard pose.isTranslation || !hasOwnOrigin else { return false }
        var outer = Matrix()
        for ancestor in element.lineage.dropFirst() {
            budget -= 1
            guard ["svg", "g", "a"].contains(ancestor.name), isPlain(ancestor),
                let step = transform(of: ancestor),
                ancestor.name != "svg" || ancestor.parent == nil
                    || ancestor["viewBox"] ?? ancestor["x"] ?? ancestor["y"] == nil
            else { return false }
            outer = step * outer
        }
        let marks = knownMarks[element.index] ?? marks(in: element)
        knownMarks[element.index] = marks
        budget -= marks.count
        return budget > 0
            && marks.contains { box, isGenerous in
                guard let before = box.applying(outer * rest), let after = box.applying(outer * pose) else {
                    return false
                }
                return isGenerous
                    ? before.share(within: frame) > 0 && after.share(within: frame) == 0
                    : before.share(within: frame) > 0.9 && after.share(within: frame) < 0.5
            }
    }

    private func isPlain(_ element: SourceElement, mayFade: Bool = false) -> Bool {
        (mayFade || !fading.contains(element.index)) && element["clip-path"] == nil && element["mask"] == nil
            && element["opacity"] != "0"
    }

    /// Boxes in the element's own coordinates. A generous one holds a glyph whose shape is not known.
    private func marks(in element: SourceElement) -> [(box: Box, isGenerous: Bool)] {
        budget -= 1
        guard budget > 0 else { return [] }
        let (x, y) = (element["x"]?.numberList?.first ?? 0, element["y"]?.numberList?.first ?? 0)
        switch element.name {
        case "path": return box(ofPath: element).map { [($0, false)] } ?? []
        case "use":
            guard let path = element.href?.fragment.flatMap({ document.ids[$0] }), path["transform"] == nil
            else { return [] }
            return box(ofPath: path)?.applying(Matrix(e: x, f: y)).map { [($0, false)] } ?? []
        case "text": return mark(ofText: element, x: x, y: y).map { [$0] } ?? []
        default:
            guard element.name == "g" || element.name == "a" else { return [] }
            return element.children.filter { isPlain($0) }.flatMap { child in
                transform(of: child).map { step in
                    marks(in: child).compactMap { mark in
                        mark.box.applying(step).map { ($0, mark.isGenerous) }
                    }
                } ?? []
            }
        }
    }

    private func box(ofPath path: SourceElement) -> Box? {
        let box = pathBoxes[path.index] ?? path["d"].flatMap { Box(pathData: $0) }
        pathBoxes[path.index] = box
        return box
    }

    private func mark(ofText text: SourceElement, x: Double, y: Double) -> (Box, Bool)? {
        let length = Double(text.text.trimmedText.count)
        guard length > 0, ["x", "y"].allSatisfy({ text[$0].map { $0.numberList != nil } ?? true }) else {
            return nil
        }
        let size = text.lineage.lazy.compactMap { [document] owner in
            document.cascade.winner("font-size", shorthand: "font", on: owner, in: .usual)?.value.first {
                $0.kind == .dimension
            }
                ?? document.cascade.value("font-size", on: owner)?.first
        }.first
        guard size.map({ $0.kind == .number || $0.text == "px" }) ?? true else { return nil }
        let em = size?.number ?? 16
        if length == 1, declaredFamilies.contains(family(of: text)?.name.lowercased() ?? "") {
            return Box([(x - em, y - 1.5 * em), (x + 2 * em, y + em)]).map { ($0, true) }
        }
        let anchor = text.lineage.lazy.compactMap { [document] in
            document.cascade.value("text-anchor", on: $0)?.first?.keyword
        }.first
        let width = 0.45 * em * length
        let left = x - width * (["middle": 0.5, "end": 1][anchor] ?? 0)
        return Box([(left, y - 0.65 * em), (left + width, y)]).map { ($0, false) }
    }
}
