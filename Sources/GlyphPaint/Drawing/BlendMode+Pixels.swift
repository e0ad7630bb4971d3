import GlyphGraphics
import GlyphPixels

/// The formulas of the W3C's Compositing and Blending, in which a colour's channels run from 0 to 1.
extension BlendMode {
    private typealias RGB = SIMD3<Float>

    func mix(_ source: Pixel, over backdrop: Pixel) -> Pixel {
        guard self != .plusLighter else { return Pixel(channels: source.channels + backdrop.channels) }
        guard source.alpha > 0, backdrop.alpha > 0 else { return source.over(backdrop) }
        let top = source.channels / 255
        let bottom = backdrop.channels / 255
        let blended = blend(
            RGB(top.x, top.y, top.z) / top.w, over: RGB(bottom.x, bottom.y, bottom.z) / bottom.w)
        let whereAlone = top * (1 - bottom.w) + bottom * (1 - top.w)
        let whereBoth = SIMD4(blended, 1) * (top.w * bottom.w)
        return Pixel(channels: (whereAlone + whereBoth) * 255)
    }

    private func blend(_ top: RGB, over bottom: RGB) -> RGB {
        func eachChannel(_ formula: (_ top: Float, _ bottom: Float) -> Float) -> RGB {
            RGB(formula(top.x, bottom.x), formula(top.y, bottom.y), formula(top.z, bottom.z))
        }
        return switch self {
        case .plusLighter: top + bottom
        case .multiply: top * bottom
        case .screen: top + bottom - top * bottom
        case .darken: eachChannel(min)
        case .lighten: eachChannel(max)
        case .difference: eachChannel { top, bottom in abs(top - bottom) }
        case .exclusion: top + bottom - 2 * top * bottom
        case .hardLight: eachChannel(Self.hardLight)
        case .overlay: eachChannel { top, bottom in Self.hardLight(bottom, top) }
        case .softLight: eachChannel(Self.softLight)
        case .colorDodge: eachChannel { top, bottom in bottom == 0 ? 0 : min(bottom / (1 - top), 1) }
        case .colorBurn: eachChannel { top, bottom in bottom == 1 ? 1 : 1 - min((1 - bottom) / top, 1) }
        case .hue: Self.color(Self.color(top, asSaturatedAs: bottom), asLightAs: bottom)
        case .saturation: Self.color(Self.color(bottom, asSaturatedAs: top), asLightAs: bottom)
        case .color: Self.color(top, asLightAs: bottom)
        case .luminosity: Self.color(bottom, asLightAs: top)
        }
    }

    private static func hardLight(_ top: Float, _ bottom: Float) -> Float {
        top <= 0.5 ? 2 * top * bottom : 1 - 2 * (1 - top) * (1 - bottom)
    }

    private static func softLight(_ top: Float, _ bottom: Float) -> Float {
        guard top > 0.5 else { return bottom - (1 - 2 * top) * bottom * (1 - bottom) }
        let lightest = bottom <= 0.25 ? ((16 * bottom - 12) * bottom + 4) * bottom : bottom.squareRoot()
        return bottom + (2 * top - 1) * (lightest - bottom)
    }

    private static func luminosity(of color: RGB) -> Float { (color * RGB(0.3, 0.59, 0.11)).sum() }

    private static func color(_ color: RGB, asLightAs model: RGB) -> RGB {
        let grey = luminosity(of: model)
        let chroma = color - luminosity(of: color)
        // A channel that would leave its range draws all of them toward grey.
        var share: Float = 1
        if grey + chroma.min() < 0 { share = grey / -chroma.min() }
        if grey + chroma.max() > 1, chroma.max() > 0 { share = min(share, (1 - grey) / chroma.max()) }
        return grey + chroma * share
    }

    private static func color(_ color: RGB, asSaturatedAs model: RGB) -> RGB {
        let range = color.max() - color.min()
        return range > 0 ? (color - color.min()) * ((model.max() - model.min()) / range) : .zero
    }
}

extension Surface {
    /// Mixes a layer into what is there.
    mutating func blend(_ layer: Surface, as mode: BlendMode) {
        let area = layer.region.intersection(region)
        for y in area.rows {
            for x in area.columns where layer[x, y] != .clear {
                pixels[region.index(x, y)] = mode.mix(layer[x, y], over: self[x, y])
            }
        }
    }
}
