import GlyphGraphics
import GlyphMotion

extension RGBA {
    /// The opaque colour for a value of ``Property/color``.
    package init(levels: Vector) {
        self.init(red: levels.x / 255, green: levels.y / 255, blue: levels.z / 255)
    }

    /// The colour as a value of ``Property/color``.
    package var levels: Vector { Vector(red, green, blue) * 255 }
}
