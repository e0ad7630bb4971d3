import GlyphSupport

/// How large a heading one renderer will make. A server sets these far below the defaults.
package struct RenderLimits: Sendable {
    /// In all of a heading's texts together.
    package var clusters = Limits.clusters
    package var pixelsInFrame = Limits.rasterSide * Limits.rasterSide

    package init() {}
}
