import CGlyphHarfBuzz
import GlyphGraphics

extension Font {
    func artwork(of identifier: UInt32) -> Glyph.Artwork {
        if hasColor, let colored = layers(of: identifier) ?? bitmap(of: identifier) { return colored }
        return .outline(outline(of: identifier))
    }

    private func outline(of identifier: UInt32) -> Outline {
        var outline = Outline()
        withUnsafeMutablePointer(to: &outline) {
            glyph_draw(pointer, identifier, DrawFunctions.shared.pointer, $0)
        }
        return outline.applying(.scale(scale, -scale))
    }

    private func layers(of identifier: UInt32) -> Glyph.Artwork? {
        var count = hb_ot_color_glyph_get_layers(face.pointer, identifier, 0, nil, nil)
        guard count > 0 else { return nil }
        var layers = [hb_ot_color_layer_t](repeating: .init(), count: Int(count))
        hb_ot_color_glyph_get_layers(face.pointer, identifier, 0, &count, &layers)
        return .layers(
            layers.map { Glyph.Layer(outline: outline(of: $0.glyph), color: color(at: $0.color_index)) }
                .filter { !$0.outline.isEmpty })
    }

    /// A colour of the first palette; `nil` for the index that stands for the text's own.
    private func color(at index: UInt32) -> RGBA? {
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
