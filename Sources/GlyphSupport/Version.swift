/// The version of the library and the command.
public let glyphcastVersion = "1.0.0"
