import GlyphGraphics
import GlyphScene

extension FittedClip {
    /// For a clip of ``Property/color``, the CSS colour of each keyframe on a node.
    func colors(on node: Node) -> [String] {
        let paint = node.fill?.fixedColor ?? .clear
        let colors = keyframes.map { Tint(levels: $0.value).applied(to: paint) }
        // SMIL may mix colours without regard to their alpha, so a clear one takes the hue of the nearest that is not.
        let seen = colors.indices.filter { colors[$0].alpha > 0 }
        return colors.indices.map { index in
            guard colors[index].alpha == 0, let nearest = seen.min(by: { abs($0 - index) < abs($1 - index) })
            else {
                return Color.rgba(colors[index]).css
            }
            var hue = colors[nearest]
            hue.alpha = 0
            return Color.rgba(hue).css
        }
    }
}
