import GlyphGraphics
import GlyphMotion

/// A value of ``Property/color``: a colour that takes the place of a paint, wholly or in part.
package struct Tint: Sendable {
    /// Red, green and blue, each multiplied by the strength, and then the strength. All run from 0 to 255.
    ///
    /// So a mix of two values gives the same mix of their results, whatever the paint.
    package let levels: Vector

    package init(levels: Vector) { self.levels = levels }

    /// The colour's alpha is its strength.
    package init(_ color: RGBA) {
        levels = Vector(color.red, color.green, color.blue, 1) * (color.alpha * 255)
    }

    /// Whether nothing is left of the paint.
    package var isFull: Bool { levels.w > 254.5 }

    /// The colour that a solid paint takes under the tint.
    package func applied(to paint: RGBA) -> RGBA {
        let strength = min(max(levels.w / 255, 0), 1)
        let kept = paint.alpha * (1 - strength)
        let alpha = strength + kept
        guard alpha > 0 else { return paint }
        let mix = (levels * (1.0 / 255) + Vector(paint.red, paint.green, paint.blue) * kept) * (1 / alpha)
        return RGBA(red: mix.x, green: mix.y, blue: mix.z, alpha: alpha)
    }
}
