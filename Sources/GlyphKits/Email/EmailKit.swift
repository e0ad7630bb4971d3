import GlyphExport
import GlyphHeading
import GlyphSupport

/// A heading as mail clients can show it: a GIF that opens and ends on the finished heading, a still PNG,
/// the HTML that places them, and a message to try it in.
public struct EmailKit: Sendable {
    /// What the kit's files are called, and where they will be.
    public struct Options: Sendable {
        /// The files' name, before the extension.
        public var name: String
        /// The address of the folder where the pictures will be hosted.
        public var baseURL: String?
        /// Where a click on the heading leads.
        public var link: String?
        /// The most bytes that the GIF may have, unless the export has a limit of its own.
        public var maxBytes: Int

        /// Options for a kit.
        public init(
            name: String = "heading", baseURL: String? = nil, link: String? = nil, maxBytes: Int = 1_000_000
        ) {
            self.name = name
            self.baseURL = baseURL
            self.link = link
            self.maxBytes = maxBytes
        }
    }

    /// The animated picture, and the still one.
    public let gif, png: Asset
    /// The same for a reader who prefers the dark scheme; `nil` unless the heading has a dark colour or background.
    public let darkGIF, darkPNG: Asset?
    /// The snippet to paste into a mail builder.
    public let html: String
    /// A MIME message with the GIF attached inline.
    public let message: String
    /// The files' name, before the extension.
    let name: String

    /// What follows the name in those of the dark pictures.
    package static let darkSuffix = "-dark"

    /// All of them, with their names.
    public var files: [OutputFile] { bundle.files }

    package var bundle: OutputBundle {
        var bundle = OutputBundle()
        bundle.add(gif, named: name + ".gif", role: Format.gif.rawValue)
        bundle.add(png, named: name + ".png", role: Format.png.rawValue)
        if let darkGIF, let darkPNG {
            bundle.add(darkGIF, named: name + Self.darkSuffix + ".gif", role: "dark")
            bundle.add(darkPNG, named: name + Self.darkSuffix + ".png", role: "dark-png")
        }
        bundle.members += [
            OutputBundle.Member(role: "email", file: OutputFile(name + ".html", Array(html.utf8))),
            OutputBundle.Member(role: "eml", file: OutputFile(name + ".eml", Array(message.utf8))),
        ]
        bundle.markup = html
        return bundle
    }
}

extension Heading {
    /// The heading for email. An entrance plays once, and what would loop for ever plays for about five seconds.
    ///
    /// - Parameter export: Gives the scale and the frame rate to start from.
    public func emailKit(_ options: EmailKit.Options = .init(), export: Export = Export(.gif))
        throws(Diagnostic)
        -> Warned<EmailKit>
    {
        try EmailKitMaker(options: options, export: export, renderer: Renderer()).kit(for: self)
    }
}
