import GlyphGraphics
import GlyphSupport

/// Reads the graph of paints of one COLRv1 glyph as a ``Painting``.
struct PaintGraphReader {
    /// What the paints around one have settled.
    private struct Context {
        /// From font units to px.
        var transform: Transform
        /// All that can still show, in px. A paint with no outline of its own fills this.
        var area: Rect
        /// The offsets of those paints.
        var path: [Int] = []
    }

    /// The formats of paints, by the OpenType specification. A variable form has the next number.
    private enum Format {
        static let layers = 1
        static let solid = 2...3
        static let linearGradient = 4...5
        static let radialGradient = 6...7
        static let sweepGradient = 8...9
        static let outline = 10
        static let otherGlyph = 11
        static let transform = 12...31
        static let composite = 32
    }

    /// How far from its origin a glyph may draw, in em.
    private static let farthestReach = 64.0
    /// A sweep counts as this many paints, for the wedges that it is drawn with.
    private static let sweepCost = 200
    /// A composite, or a clip round several shapes, counts as this many, for the surface that it is drawn on.
    private static let surfaceCost = 50

    private let table: ColorTable
    private let font: Font
    private var fields: PaintFields
    private var paintCount = 0
    private var pointCount = 0
    private(set) var hasSweep = false

    init(_ table: ColorTable, of font: Font) {
        self.table = table
        self.font = font
        fields = PaintFields(table, at: font.normalizedCoordinates, palette: font.paletteColor)
    }

    /// `nil` if the table has no paint for the glyph.
    mutating func painting(ofGlyph glyph: UInt32) throws(ColorTable.Fault) -> Painting? {
        let area = Rect(.zero).outset(by: Self.farthestReach * font.metrics.size)
        let context = Context(transform: .scale(font.scale, -font.scale), area: area)
        guard let painting = try painting(ofGlyph: Int(glyph), in: context) else { return nil }
        // A glyph with no bounds is not drawn, as the specification says.
        let bounds = painting.bounds
        let inner = area.outset(by: -1)
        return bounds.isNull || inner.union(bounds) == inner ? painting : .empty
    }

    private mutating func painting(ofGlyph glyph: Int, in context: Context) throws(ColorTable.Fault)
        -> Painting?
    {
        guard let paint = try table.paint(ofGlyph: glyph) else { return nil }
        guard let record = try table.clipBox(ofGlyph: glyph) else {
            return try painting(at: paint, in: context)
        }
        let vary = try table.unsigned(at: record, size: 1) == 2
        let sides = try fields.numbers(Array(repeating: .coordinate, count: 4), at: record + 1, vary: vary)
        let box = Outline(Rect(minX: sides[0], minY: sides[1], maxX: sides[2], maxY: sides[3]))
        let edge = box.applying(context.transform)
        var inner = context
        inner.area = context.area.intersection(edge.bounds)
        let content = try painting(at: paint, in: inner)
        // Most boxes cut nothing off.
        let isUpright = context.transform.b == 0 && context.transform.c == 0
        let room = edge.bounds.outset(by: font.scale)
        return isUpright && room.union(content.bounds) == room ? content : .clipped(content, to: edge)
    }

    private mutating func painting(at paint: Int, in outer: Context) throws(ColorTable.Fault) -> Painting {
        guard !outer.path.contains(paint) else { throw .loop }
        guard outer.path.count < Limits.paintDepth else { throw .tooDeep }
        try count(paints: 1, points: 0)
        var context = outer
        context.path.append(paint)

        let format = try table.unsigned(at: paint, size: 1)
        switch format {
        case Format.layers:
            return try layers(at: paint, in: context)
        case Format.solid.lowerBound...Format.sweepGradient.upperBound:
            guard let ink = try ink(at: paint, format: format, transform: context.transform),
                !context.area.isNull
            else { return .empty }
            return .shape(Outline(context.area), ink)
        case Format.outline:
            return try outlined(at: paint, in: context)
        case Format.otherGlyph:
            return try painting(ofGlyph: table.unsigned(at: paint + 1, size: 2), in: context) ?? .empty
        case Format.transform:
            context.transform = try context.transform * fields.transform(ofPaintAt: paint, format: format)
            return try painting(at: child(of: paint), in: context)
        case Format.composite:
            return try composite(at: paint, in: context)
        default:
            // A later version may add formats, which are to be ignored.
            return .empty
        }
    }

    /// The offset of the record that a paint names right after its format.
    private func child(of paint: Int) throws(ColorTable.Fault) -> Int {
        try paint + table.unsigned(at: paint + 1, size: 3)
    }

    private mutating func count(paints: Int, points: Int) throws(ColorTable.Fault) {
        paintCount += paints
        pointCount += points
        guard paintCount <= Limits.paints else { throw .tooManyPaints }
        try fields.checkCost(adding: pointCount)
    }

    private mutating func layers(at paint: Int, in context: Context) throws(ColorTable.Fault) -> Painting {
        let count = try table.unsigned(at: paint + 1, size: 1)
        let first = try table.unsigned(at: paint + 2, size: 4)
        var layers: [Painting] = []
        for index in first..<first + count {
            layers.append(try painting(at: table.paint(ofLayer: index), in: context))
        }
        return .layers(layers)
    }

    private mutating func outlined(at paint: Int, in context: Context) throws(ColorTable.Fault) -> Painting {
        let glyph = UInt32(try table.unsigned(at: paint + 4, size: 2))
        let edge = font.outlineInFontUnits(of: glyph).applying(context.transform)
        try count(paints: 0, points: edge.steps.count)
        var inner = context
        inner.area = context.area.intersection(edge.bounds)
        let content = try painting(at: child(of: paint), in: inner)
        guard !inner.area.isNull else { return .empty }
        if let ink = content.ink(filling: inner.area) { return .shape(edge, ink) }
        try count(paints: Self.surfaceCost, points: 0)
        return .clipped(content, to: edge)
    }

    private mutating func composite(at paint: Int, in context: Context) throws(ColorTable.Fault) -> Painting {
        try count(paints: Self.surfaceCost, points: 0)
        let paintsBefore = paintCount
        let pointsBefore = pointCount + fields.readCount
        let source = try painting(at: child(of: paint), in: context)
        let backdrop = try painting(at: paint + table.unsigned(at: paint + 5, size: 3), in: context)
        let mode = CompositeMode(try table.unsigned(at: paint + 4, size: 1))
        if mode.drawsBothTwice {
            try count(paints: paintCount - paintsBefore, points: pointCount + fields.readCount - pointsBefore)
        }
        return mode.combine(source, with: backdrop, in: context.area)
    }

    /// `nil` for a gradient that draws nothing.
    private mutating func ink(at paint: Int, format: Int, transform: Transform) throws(ColorTable.Fault)
        -> Painting.Ink?
    {
        let vary = !format.isMultiple(of: 2)
        if Format.solid.contains(format) { return .solid(try fields.tone(at: paint + 1, vary: vary)) }
        guard let colors = try fields.colorLine(at: child(of: paint), vary: vary) else { return nil }
        let geometry: GradientGeometry?
        switch format {
        case Format.linearGradient: geometry = try line(at: paint + 4, vary: vary)
        case Format.radialGradient: geometry = try circles(at: paint + 4, vary: vary)
        default:
            let sweep = try sweep(at: paint + 4, vary: vary, transform: transform)
            return sweep.start == sweep.end && colors.spread != .pad ? nil : .sweep(colors, sweep)
        }
        return geometry?.applying(transform).map { .gradient(colors, $0) }
    }

    /// The record has three points. The colour is the same along any parallel to the line from the first to the third.
    private mutating func line(at offset: Int, vary: Bool) throws(ColorTable.Fault) -> GradientGeometry? {
        let values = try fields.numbers(Array(repeating: .coordinate, count: 6), at: offset, vary: vary)
        let start = Point(values[0], values[1])
        let span = (Point(values[2], values[3]) - start).projected(
            across: Point(values[4], values[5]) - start)
        return span.map { .line(start: start, end: start + $0) }
    }

    private mutating func circles(at offset: Int, vary: Bool) throws(ColorTable.Fault) -> GradientGeometry? {
        let circle: [PaintFields.Kind] = [.coordinate, .coordinate, .radius]
        let values = try fields.numbers(circle + circle, at: offset, vary: vary)
        let start = GradientGeometry.Circle(center: Point(values[0], values[1]), radius: max(values[2], 0))
        let end = GradientGeometry.Circle(center: Point(values[3], values[4]), radius: max(values[5], 0))
        return start == end ? nil : .circles(start: start, end: end, .identity)
    }

    private mutating func sweep(at offset: Int, vary: Bool, transform: Transform) throws(ColorTable.Fault)
        -> Painting.Sweep
    {
        hasSweep = true
        try count(paints: Self.sweepCost, points: 0)
        let values = try fields.numbers(
            [.coordinate, .coordinate, .fraction, .fraction], at: offset, vary: vary)
        // An angle is stored as half turns, less one.
        return Painting.Sweep(
            transform: transform * .translation(Point(values[0], values[1])), start: (values[2] + 1) * 180,
            end: (values[3] + 1) * 180)
    }
}

extension Painting {
    /// The painting's ink, if it is nothing but that ink all over `area`.
    func ink(filling area: Rect) -> Ink? {
        guard case .shape(let outline, let ink) = self, outline == Outline(area) else { return nil }
        return ink
    }
}

/// How a COLRv1 paint combines a source with a backdrop.
enum CompositeMode {
    /// Porter and Duff's operators, by their numbers in the table.
    enum Operator: Int {
        case clear, source, backdrop, sourceOver, backdropOver, sourceIn, backdropIn, sourceOut, backdropOut
        case sourceAtop, backdropAtop, exclusiveOr
    }

    case compositing(Operator)
    case blending(BlendMode)

    /// The number of the first blend mode. The others follow in the order of ``BlendMode``'s cases.
    private static let firstBlendMode = 12

    /// An unknown mode clears, as the specification says.
    init(_ number: Int) {
        let blendIndex = number - Self.firstBlendMode
        if BlendMode.allCases.indices.contains(blendIndex) {
            self = .blending(BlendMode.allCases[blendIndex])
        } else {
            self = .compositing(Operator(rawValue: number) ?? .clear)
        }
    }

    /// Whether each of the two is drawn, and also masks the other.
    var drawsBothTwice: Bool {
        guard case .compositing(let operation) = self else { return false }
        return [.sourceAtop, .backdropAtop, .exclusiveOr].contains(operation)
    }

    /// - Parameter area: All that can show of them.
    func combine(_ source: Painting, with backdrop: Painting, in area: Rect) -> Painting {
        func part(of painting: Painting, within mask: Painting) -> Painting {
            // This is how a font fades a group.
            if case .solid(let tone) = mask.ink(filling: area) {
                return .faded(painting, opacity: tone.opacity * (tone.color?.alpha ?? 1))
            }
            return .masked(painting, by: mask, isInverted: false)
        }
        func part(of painting: Painting, outside mask: Painting) -> Painting {
            .masked(painting, by: mask, isInverted: true)
        }
        func sum(_ first: Painting, _ second: Painting) -> Painting {
            .blended(first, over: second, .plusLighter)
        }

        return switch self {
        case .blending(let mode): .blended(source, over: backdrop, mode)
        case .compositing(.clear): .empty
        case .compositing(.source): source
        case .compositing(.backdrop): backdrop
        case .compositing(.sourceOver): .layers([backdrop, source])
        case .compositing(.backdropOver): .layers([source, backdrop])
        case .compositing(.sourceIn): part(of: source, within: backdrop)
        case .compositing(.backdropIn): part(of: backdrop, within: source)
        case .compositing(.sourceOut): part(of: source, outside: backdrop)
        case .compositing(.backdropOut): part(of: backdrop, outside: source)
        case .compositing(.sourceAtop):
            sum(part(of: source, within: backdrop), part(of: backdrop, outside: source))
        case .compositing(.backdropAtop):
            sum(part(of: backdrop, within: source), part(of: source, outside: backdrop))
        case .compositing(.exclusiveOr):
            sum(part(of: source, outside: backdrop), part(of: backdrop, outside: source))
        }
    }
}
