/// The version of the library and the command.
public let glyphcastVersion = "1.1.0"
