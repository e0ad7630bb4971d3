import CGlyphHarfBuzz
import GlyphGraphics
import GlyphSupport

extension Font {
    func artwork(of identifier: UInt32) throws(Diagnostic) -> Glyph.Artwork {
        guard hasColor else { return .outline(outline(of: identifier)) }
        do {
            if let painting = try painting(of: identifier) { return .painting(painting) }
        } catch {
            throw Diagnostic(
                "colour glyph \(identifier) of \(face.family) (\(face.source.quoted)) \(error.predicate)",
                hint: "use another font")
        }
        if let bitmap = bitmap(of: identifier) { return bitmap }
        let svg = Blob(owning: hb_ot_color_glyph_reference_svg(face.pointer, identifier))
        if svg.count > 0 { hasMetSVGGlyph = true }
        return .outline(outline(of: identifier))
    }

    /// With y up.
    func outlineInFontUnits(of identifier: UInt32) -> Outline {
        var outline = Outline()
        withUnsafeMutablePointer(to: &outline) {
            glyph_draw(pointer, identifier, DrawFunctions.shared.pointer, $0)
        }
        return outline
    }

    /// The font's place on each of its axes, from -1 to 1.
    var normalizedCoordinates: [Double] {
        var count: UInt32 = 0
        let start = hb_font_get_var_coords_normalized(pointer, &count)
        return UnsafeBufferPointer(start: start, count: Int(count)).map { Double($0) / PaintFields.one }
    }

    func outline(of identifier: UInt32) -> Outline {
        outlineInFontUnits(of: identifier).applying(.scale(scale, -scale))
    }

    /// A glyph of COLRv1, or else of COLRv0.
    private func painting(of identifier: UInt32) throws(ColorTable.Fault) -> Painting? {
        guard let table = ColorTable(face.table("COLR")) else { return try layers(of: identifier) }
        var reader = PaintGraphReader(table, of: self)
        guard let painting = try reader.painting(ofGlyph: identifier) else {
            return try layers(of: identifier)
        }
        if reader.hasSweep { hasMetSweep = true }
        return painting
    }

    private func layers(of identifier: UInt32) throws(ColorTable.Fault) -> Painting? {
        var count = hb_ot_color_glyph_get_layers(face.pointer, identifier, 0, nil, nil)
        guard count > 0 else { return nil }
        guard count <= Limits.paints else { throw .tooManyPaints }
        var layers = [hb_ot_color_layer_t](repeating: .init(), count: Int(count))
        hb_ot_color_glyph_get_layers(face.pointer, identifier, 0, &count, &layers)
        var shapes: [Painting] = []
        var pointCount = 0
        for layer in layers {
            let outline = outline(of: layer.glyph)
            pointCount += outline.steps.count
            guard pointCount <= Limits.paintPoints else { throw .tooManyPoints }
            shapes.append(.shape(outline, .solid(Painting.Tone(paletteColor(at: layer.color_index)))))
        }
        return .layers(shapes)
    }

    /// A colour of the first palette; `nil` for the index that stands for the text's own.
    func paletteColor(at index: UInt32) -> RGBA? {
        var count: UInt32 = 1
        var color: hb_color_t = 0
        hb_ot_color_palette_get_colors(face.pointer, 0, index, &count, &color)
        guard count == 1 else { return nil }
        return RGBA(
            red: Double(hb_color_get_red(color)) / 255, green: Double(hb_color_get_green(color)) / 255,
            blue: Double(hb_color_get_blue(color)) / 255, alpha: Double(hb_color_get_alpha(color)) / 255)
    }

    /// The glyph's picture in the font's largest strike.
    private func bitmap(of identifier: UInt32) -> Glyph.Artwork? {
        let png = Blob(owning: hb_ot_color_glyph_reference_png(pointer, identifier))
        var extents = hb_glyph_extents_t()
        guard png.count > 0, hb_font_get_glyph_extents(pointer, identifier, &extents) != 0 else { return nil }
        let frame = Rect(
            x: Double(extents.x_bearing), y: -Double(extents.y_bearing), width: Double(extents.width),
            height: -Double(extents.height))
        return .bitmap(Bitmap(png: png.withBytes(Array.init), frame: frame.applying(.scale(scale, scale))))
    }
}

/// The callbacks through which HarfBuzz draws a glyph into an ``Outline``.
private struct DrawFunctions: @unchecked Sendable {
    static let shared = DrawFunctions()

    let pointer = hb_draw_funcs_create()

    private init() {
        hb_draw_funcs_set_move_to_func(
            pointer, { _, data, _, x, y, _ in add(.move(point(x, y)), to: data) }, nil, nil)
        hb_draw_funcs_set_line_to_func(
            pointer, { _, data, _, x, y, _ in add(.line(point(x, y)), to: data) }, nil, nil)
        hb_draw_funcs_set_quadratic_to_func(
            pointer, { _, data, _, cx, cy, x, y, _ in add(.quadratic(point(cx, cy), point(x, y)), to: data) },
            nil, nil)
        hb_draw_funcs_set_cubic_to_func(
            pointer,
            { _, data, _, ax, ay, bx, by, x, y, _ in
                add(.cubic(point(ax, ay), point(bx, by), point(x, y)), to: data)
            },
            nil, nil)
        hb_draw_funcs_make_immutable(pointer)
    }
}

private func point(_ x: Float, _ y: Float) -> Point { Point(Double(x), Double(y)) }

private func add(_ step: Outline.Step, to outline: UnsafeMutableRawPointer?) {
    outline?.assumingMemoryBound(to: Outline.self).pointee.steps.append(step)
}
