// Importing Glyphcast brings in the public types of the modules beneath it.
@_exported import GlyphEffects
@_exported import GlyphExport
@_exported import GlyphGraphics
@_exported import GlyphHTML
@_exported import GlyphHeading
@_exported import GlyphKits
@_exported import GlyphMotion
@_exported import GlyphMotionTree
@_exported import GlyphPublish
@_exported import GlyphSVG
@_exported import GlyphSVGModel
@_exported import GlyphScene
@_exported import GlyphSupport
@_exported import GlyphTypeset
@_exported import GlyphValidate
