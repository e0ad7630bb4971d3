/// How a drawing's colours mix with those beneath it. The raw value is its name in CSS.
package enum BlendMode: String, CaseIterable, Sendable {
    case plusLighter = "plus-lighter"
    case screen, overlay, darken, lighten
    case colorDodge = "color-dodge"
    case colorBurn = "color-burn"
    case hardLight = "hard-light"
    case softLight = "soft-light"
    case difference, exclusion, multiply, hue, saturation, color, luminosity
}
