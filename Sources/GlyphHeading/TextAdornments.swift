import GlyphGraphics
import GlyphSupport

/// A line around each letter.
public struct TextOutline: Hashable, Sendable {
    /// How far it reaches beyond the letter's edge, in px.
    public var width: Double
    /// A solid colour.
    public var color: Paint

    /// An outline of one colour.
    public init(width: Double, color: Paint) {
        self.width = width
        self.color = color
    }

    func border() throws(Diagnostic) -> Border {
        Border(
            color: try color.solid(for: "outline"),
            width: try Quantity.length.check(width, for: "the outline's width"))
    }
}

/// A shadow beneath the text, as CSS's `text-shadow` gives it.
public struct TextShadow: Hashable, Sendable {
    /// The offset to the right and down, and the blur radius, in px.
    public var x, y, blur: Double
    /// A solid colour.
    public var color: Paint

    /// A shadow of one colour.
    public init(x: Double = 0, y: Double, blur: Double = 0, color: Paint) {
        self.x = x
        self.y = y
        self.blur = blur
        self.color = color
    }

    func dropShadow() throws(Diagnostic) -> DropShadow {
        let offset = Point(
            try Quantity.signedLength.check(x, for: "the shadow's x"),
            try Quantity.signedLength.check(y, for: "the shadow's y"))
        // CSS's blur radius is twice the σ.
        let sigma = try Quantity.length.check(blur, for: "the shadow's blur") / 2
        return DropShadow(color: try color.solid(for: "shadow"), offset: offset, blur: sigma)
    }
}

extension Paint {
    fileprivate func solid(for name: String) throws(Diagnostic) -> Color {
        guard case .solid(let color) = kind else {
            throw Diagnostic("\(name) cannot be a gradient", hint: "give one colour")
        }
        return color
    }
}
