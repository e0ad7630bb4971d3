import GlyphGraphics

/// What becomes of the parts of a scene that are clear, or partly so, in a format that lacks full alpha.
package enum Matte: Sendable {
    /// They show this colour.
    case filled(RGBA)
    /// What is clear stays so. What is partly clear is laid on this colour, which should be that of the page.
    case keyed(RGBA)
    /// Each pixel becomes clear or opaque, whichever is nearer. An edge is less smooth, but has no fringe on any page.
    case cut

    package static let white = RGBA(hex: 0xFFFFFF)

    package var isFilled: Bool {
        if case .filled = self { true } else { false }
    }

    /// The same colour, for a format that cannot be clear at all.
    package var opaque: Matte {
        switch self {
        case .filled(let color), .keyed(let color): .filled(color)
        case .cut: .filled(Self.white)
        }
    }

    /// What the scene is drawn on.
    package var ground: Pixel {
        isFilled ? color : .clear
    }

    /// The colour beneath what is partly clear.
    package var color: Pixel {
        switch self {
        case .filled(let color), .keyed(let color): Pixel(color)
        case .cut: .white
        }
    }

    /// Makes each pixel of an area clear or opaque.
    package func flatten(_ area: Region, of surface: inout Surface) {
        switch self {
        case .filled: break
        case .cut:
            surface.replacePartlyClearPixels(in: area) { pixel in
                pixel.alpha < 128 ? .clear : Pixel(straightBits: pixel.straightBits | 0xFF00_0000)
            }
        case .keyed:
            let color = color
            surface.replacePartlyClearPixels(in: area) { pixel in
                let matted = pixel.over(color)
                let isUnseen = pixel.alpha < 128 && matted.distance(to: color) <= 2
                return isUnseen ? .clear : matted
            }
        }
    }
}

extension Surface {
    fileprivate mutating func replacePartlyClearPixels(in area: Region, with replacement: (Pixel) -> Pixel) {
        let width = area.columns.count
        changeRows(in: area) { _, row in
            var x = 0
            while x < width {
                if x &+ PixelBlock.count <= width, PixelBlock(at: row + x).isOpaque {
                    x &+= PixelBlock.count
                    continue
                }
                if row[x].alpha < 255, row[x].bits != 0 { row[x] = replacement(row[x]) }
                x &+= 1
            }
        }
    }
}
