import GlyphGraphics
import GlyphHeading
import GlyphRaster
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
        /// The most bytes that the GIF may have. Frame rate, colours and scale are lowered to keep within it.
        public var maxBytes: Int

        /// Options for a kit.
        public init(
            name: String = "heading", baseURL: String? = nil, link: String? = nil, maxBytes: Int = 1_000_000
        ) {
            (self.name, self.baseURL, self.link, self.maxBytes) = (name, baseURL, link, maxBytes)
        }
    }

    /// The animated picture, and the still one.
    public let gif, png: Asset
    /// The snippet to paste into a mail builder.
    public let html: String
    /// A MIME message with the GIF attached inline.
    public let message: String
    /// All four, with their names.
    public let files: [OutputFile]

    /// A message has no address of its own, so those in it must be whole.
    fileprivate static func warnings(link: Address?, base: Address?) -> [Diagnostic] {
        var warnings = (link?.warnings(for: "link") ?? []) + (base?.warningsAsFolder ?? [])
        if let link, link.scheme == nil, !link.startsWithTag {
            warnings.append(
                Diagnostic(
                    "mail clients cannot follow the link \(link.text.quoted)", hint: "start it with https://")
            )
        }
        if let base, !base.startsWithTag,
            !["http://", "https://"].contains(where: base.text.lowercased().hasPrefix)
        {
            warnings.append(
                Diagnostic(
                    "mail clients cannot load pictures from \(base.text.quoted)",
                    hint: "give a folder's address, starting with https://"))
        }
        return warnings
    }
}

extension Heading {
    /// The heading for email. Unless it has a finite repeat, it plays for about five seconds.
    ///
    /// - Parameter export: Gives the scale and the frame rate to start from.
    public func emailKit(_ options: EmailKit.Options = .init(), export: Export = Export(.gif))
        throws(Diagnostic) -> Warned<EmailKit>
    {
        try emailKit(options, export: export, renderer: Renderer())
    }

    package func emailKit(_ options: EmailKit.Options, export: Export, renderer: Renderer) throws(Diagnostic)
        -> Warned<EmailKit>
    {
        let name = try OutputFile.checked(name: options.name)
        let link = try options.link.map { url throws(Diagnostic) in try Address(url, for: "link") }
        let base = try options.baseURL.map { url throws(Diagnostic) in try Address(url, for: "base-url") }
        var heading = self
        if repeats == nil || repeats == .forever {
            let period = try renderer.render(self).output.plan.period
            heading.repeats = .times(period > 0 ? Int((5 / period).rounded().clamped(to: 1...500)) : 1)
        }
        let prepared = try renderer.render(heading, for: .gif, returnsToStill: true)
        var (scene, warnings) = (prepared.output.scene, prepared.warnings)
        // The still replaces the GIF, so it is opaque too.
        if scene.background == nil { scene.background = Fill(Paint(hex: 0xFFFFFF), across: scene.canvas) }
        let raster = try prepared.output.rasterOptions(for: export)
        let gif = try GIFBudget(maxBytes: options.maxBytes).gif(of: scene, startingFrom: raster)
        let png = try Raster(scene, options: raster).png(at: .still)
        warnings += gif.warnings + GIFExporter.warnings(about: prepared.output, as: export)
        warnings += EmailKit.warnings(link: link, base: base)
        if repeats == .forever {
            warnings.append(Diagnostic("an email's GIF must stop, so it plays for about five seconds"))
        }
        if scene.size.width > 600 {
            warnings.append(
                Diagnostic(
                    "the heading is \(scene.size.width) px wide, and most emails are 600",
                    hint: "lower size, or set max-width"))
        }
        let snippet = EmailSnippet(scene, style: style, link: link)
        let stem = (base?.folderPrefixHTML ?? "") + name.urlPath
        let html = snippet.html(moving: stem + ".gif", still: stem + ".png")
        let message = MailMessage(subject: scene.label, gif: OutputFile(name + ".gif", gif.output)) {
            snippet.html(moving: $0, still: $0)
        }.text
        let contents = [
            ("gif", gif.output), ("png", png), ("html", Array(html.utf8)), ("eml", Array(message.utf8)),
        ]
        let kit = EmailKit(
            gif: Asset(gif.output, of: scene), png: Asset(png, of: scene), html: html, message: message,
            files: contents.map { OutputFile("\(name).\($0)", $1) })
        return Warned(kit, warnings: warnings)
    }
}
