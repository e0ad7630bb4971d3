import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphSupport

/// One heading at each stage of its making. An exporter reads the stage that suits its format.
package struct Rendering: Sendable {
    package let document: Document
    package let plan: MotionPlan
    package let scene: Scene
    /// What lies behind the canvas in a format that cannot be partly transparent.
    package let paper: RGBA
    let rows: [StagedRow]
    /// The renderer's, which hold while the heading is written too.
    let limits: RenderLimits
    let cancellation: Cancellation

    /// The last stage. The format must be the one that the heading was rendered for.
    package func file(as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        try cancellation.governing { () throws(Diagnostic) in
            try export.format.exporter.write(self, as: export)
        }
    }
}
