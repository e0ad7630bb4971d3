// Importing Glyphcast brings in the public types of the modules beneath it.
@_exported import GlyphBase
@_exported import GlyphEffects
@_exported import GlyphMotion
@_exported import GlyphSVG
@_exported import GlyphScene
@_exported import GlyphTypeset
@_exported import GlyphValidate

/// The version of the library and the command.
public let glyphcastVersion = "1.0.0"
