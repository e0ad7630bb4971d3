/// The bytes that mark the blocks of a GIF file.
enum GIFCode {
    static let extensionIntroducer: UInt8 = 0x21
    static let graphicControlLabel: UInt8 = 0xF9
    static let commentLabel: UInt8 = 0xFE
    static let applicationLabel: UInt8 = 0xFF
    static let imageSeparator: UInt8 = 0x2C
    static let blockTerminator: UInt8 = 0
    static let trailer: UInt8 = 0x3B

    /// The name of the application extension that makes a GIF loop.
    static let loopApplication = "NETSCAPE2.0"
}
