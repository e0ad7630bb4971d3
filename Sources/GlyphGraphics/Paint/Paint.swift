import GlyphSupport

/// A colour or a gradient.
public struct Paint: Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case solid(Color)
        case gradient(Gradient)
    }

    package let kind: Kind

    package init(_ kind: Kind) { self.kind = kind }

    package init(_ color: RGBA) { kind = .solid(.rgba(color)) }

    /// Reads any CSS colour, `currentColor`, `var(…)`, `linear-gradient(…)` or `radial-gradient(…)`.
    public init(css text: String) throws(Diagnostic) {
        if let function = CSSFunction(text.trimmed), function.name.lowercased().hasSuffix("gradient") {
            kind = .gradient(try Gradient(function))
        } else {
            kind = .solid(try Color(css: text))
        }
    }

    /// The sRGB colour 0xRRGGBB. Higher bits are ignored, so give any alpha as `opacity`.
    public init(hex: Int, opacity: Double = 1) { kind = .solid(.rgba(RGBA(hex: hex, alpha: opacity))) }

    /// The colour of the text around an inline heading.
    public static let currentColor = Paint(.solid(.current))
    /// No colour.
    public static let clear = Paint(hex: 0, opacity: 0)

    /// One colour that stands for the paint, where a gradient cannot be used.
    package var typicalColor: Color {
        switch kind {
        case .solid(let color): color
        case .gradient(let gradient): gradient.stops[gradient.stops.count / 2].color
        }
    }

    /// Its one colour, or those of its stops.
    package var colors: [Color] {
        switch kind {
        case .solid(let color): [color]
        case .gradient(let gradient): gradient.stops.map(\.color)
        }
    }

    package var isGradient: Bool {
        if case .gradient = kind { true } else { false }
    }

    /// Whether nothing shows through any part of it. The colour of the page is taken to be so.
    package var isOpaque: Bool {
        switch kind {
        case .solid(let color): color.resolved.alpha >= 1
        case .gradient(let gradient): gradient.stops.allSatisfy { $0.color.resolved.alpha >= 1 }
        }
    }

    /// Black, with this paint's alpha.
    package var blackened: Paint { recolored { RGBA(hex: 0, alpha: $0.alpha) } }

    /// What shows where the paint lies on an opaque colour.
    package func laid(on ground: RGBA) -> Paint { isOpaque ? self : recolored { $0.laid(on: ground) } }

    private func recolored(_ change: (RGBA) -> RGBA) -> Paint {
        switch kind {
        case .solid(let color):
            return Paint(change(color.resolved))
        case .gradient(var gradient):
            gradient.stops = gradient.stops.map {
                Gradient.Stop(color: .rgba(change($0.color.resolved)), position: $0.position)
            }
            return Paint(.gradient(gradient))
        }
    }
}
