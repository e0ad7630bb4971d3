import GlyphCompose
import GlyphGraphics
import GlyphHeading
import GlyphMotionTree
import GlyphPlan
import GlyphScene
import GlyphSupport

/// A heading that is ready to be written in one format: its motion tree, and the scene that is composed from it.
package final class Rendering: Sendable {
    package let tree: MotionTree
    /// Real text never draws it, but takes its size and the exactness of its clips from it.
    package let scene: Scene
    /// What lies behind the canvas in a format that cannot be partly transparent.
    package let paper: RGBA
    /// The renderer's limits and cancellation, which hold while the heading is written too.
    let limits: RenderLimits
    let cancellation: Cancellation

    init(tree: MotionTree, scene: Scene, paper: RGBA, renderer: Renderer) {
        self.tree = tree
        self.scene = scene
        self.paper = paper
        limits = renderer.limits
        cancellation = renderer.cancellation
    }

    /// The last stage. The format must be the one that the heading was rendered for.
    package func file(as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        try cancellation.governing { () throws(Diagnostic) in
            try export.format.exporter.write(self, as: export)
        }
    }
}
