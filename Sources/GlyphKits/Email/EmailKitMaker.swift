import GlyphEffects
import GlyphGraphics
import GlyphHeading
import GlyphRaster
import GlyphSupport

/// Makes the pictures, the snippet and the message of an ``EmailKit``.
package struct EmailKitMaker {
    private let name: String
    private let link: Address?
    private let base: Address?
    private let maxBytes: Int
    private let export: Export
    private let renderer: Renderer

    /// About how long a heading plays if it is given no count, in seconds. WCAG lets motion go on this long unasked.
    private static let playingTime = 5.0
    private static let mostRounds = 500.0
    /// In px.
    private static let usualEmailWidth = 600

    package init(options: EmailKit.Options, export: Export, renderer: Renderer) throws(Diagnostic) {
        name = try OutputFile.checked(name: options.name)
        link = try options.link.map { url throws(Diagnostic) in try Address(url, for: Address.linkName) }
        base = try Hosting(baseURL: options.baseURL, folder: "").base
        maxBytes = options.maxBytes
        self.export = export
        self.renderer = renderer
    }

    package func kit(for heading: Heading) throws(Diagnostic) -> Warned<EmailKit> {
        let rendering = try renderer.render(finite(Self.staying(heading)), for: .gif, returnsToStill: true)
        var scene = rendering.output.scene
        // The still replaces the GIF, so it is opaque too.
        if scene.background == nil { scene.background = Fill(Paint(hex: 0xFFFFFF), across: scene.canvas) }
        let rasterOptions = try rendering.output.rasterOptions(for: export)
        let gif = try GIFBudget(maxBytes: maxBytes).gif(of: scene, startingFrom: rasterOptions)
        let png = try Raster(scene, options: rasterOptions).png(at: .still)

        let snippet = EmailSnippet(scene, style: heading.style, link: link)
        let stem = (base?.folderPrefixHTML ?? "") + name.urlPath
        let message = MailMessage(subject: scene.label, gif: OutputFile(name + ".gif", gif.output)) {
            address in
            snippet.html(moving: address, still: address)
        }
        let kit = EmailKit(
            gif: Asset(gif.output, of: scene), png: Asset(png, of: scene),
            html: snippet.html(moving: stem + ".gif", still: stem + ".png"), message: message.text, name: name
        )

        var warnings =
            rendering.warnings + gif.warnings + GIFExporter.warnings(about: rendering.output, as: export)
        warnings += warningsAboutAddresses + Self.warnings(about: heading, width: scene.size.width)
        return Warned(kit, warnings: warnings)
    }

    /// The heading with no exit, as an email's GIF stops on its last frame.
    private static func staying(_ heading: Heading) -> Heading {
        var staying = heading
        staying.exit = nil
        if heading.effect.definition.kind == .exit { staying.effect = .none }
        staying.rows = heading.rows.map(Self.staying)
        return staying
    }

    /// The heading with a count of rounds, as an email's GIF must stop.
    private func finite(_ heading: Heading) throws(Diagnostic) -> Heading {
        if case .times = heading.repeats { return heading }
        let period = try renderer.render(heading).output.plan.period
        let rounds = period > 0 ? (Self.playingTime / period).rounded().clamped(to: 1...Self.mostRounds) : 1
        var finite = heading
        finite.repeats = .times(Int(rounds))
        return finite
    }

    /// A message has no address of its own, so those in it must be whole.
    private var warningsAboutAddresses: [Diagnostic] {
        var warnings = (link?.warnings(for: Address.linkName) ?? []) + (base?.warningsAsFolder ?? [])
        if let link, link.scheme == nil, !link.startsWithTag {
            warnings.append(
                Diagnostic(
                    "mail clients cannot follow the link \(link.text.quoted)", hint: "start it with https://")
            )
        }
        if let base, !base.isOnTheWeb, !base.startsWithTag {
            warnings.append(
                Diagnostic(
                    "mail clients cannot load pictures from \(base.text.quoted)",
                    hint: "give a folder's address, starting with https://"))
        }
        return warnings
    }

    private static func warnings(about heading: Heading, width: Int) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        if heading.repeats == .forever {
            warnings.append(Diagnostic("an email's GIF must stop, so it plays for about five seconds"))
        }
        if heading.parts.contains(where: \.hasExit) {
            warnings.append(Diagnostic("an email's GIF must end on its text, so the exit is left out"))
        }
        if width > usualEmailWidth {
            warnings.append(
                Diagnostic(
                    "the heading is \(width) px wide, and most emails are \(usualEmailWidth)",
                    hint: "lower the size, or wrap the text", remedy: .wrapTheText))
        }
        return warnings
    }
}
