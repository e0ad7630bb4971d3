import GlyphGraphics
import GlyphScene
import GlyphSupport

/// The little that resolving and planning must know of a format.
package struct Target: Sendable {
    /// Whether a browser sets the text, in the page's font unless another is chosen.
    package var isRealText = false
    /// Whether the heading is pasted into a page, and so can take the page's colours.
    package var seesPage = false
    /// Whether it cannot play a part once and then loop the rest, as a picture made of frames cannot.
    package var loopsOnlyAsWhole = false
    /// What it can express. A heading that asks for more gets a warning for each thing that is lost.
    package var features: Set<Feature>

    package init(
        features: Set<Feature> = [], seesPage: Bool = false, isRealText: Bool = false,
        loopsOnlyAsWhole: Bool = false
    ) {
        self.features = features
        self.seesPage = seesPage
        self.isRealText = isRealText
        self.loopsOnlyAsWhole = loopsOnlyAsWhole
    }

    /// What starts the motion. A loop that waits for a trigger eases in from rest, so a lost one must not be planned for.
    func trigger(for asked: Trigger) -> Trigger {
        features.contains(asked == .scroll ? .scrolling : .trigger) ? asked : .load
    }

    /// The paint of text that has none of its own.
    var usualColor: Paint { seesPage ? .currentColor : Style.usualColor }
}

/// Something that a heading may ask for, and that not every format can express.
package enum Feature: CaseIterable, Sendable {
    case trigger
    case scrolling
    case darkVariant
    case currentColor
    case fluidLength
}

/// How large a heading one renderer will make. A server sets these far below the defaults.
package struct RenderLimits: Sendable {
    /// In all of a heading's texts together.
    package var clusters = Limits.clusters
    package var pixelsInFrame = Limits.rasterSide * Limits.rasterSide

    package init() {}
}
