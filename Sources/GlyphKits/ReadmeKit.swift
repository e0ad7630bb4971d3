import GlyphExport
import GlyphGraphics
import GlyphHeading
import GlyphResources
import GlyphSupport

/// A light and a dark file, and the `<picture>` that chooses between them.
///
/// WebKit ignores the colour scheme inside an `<img>`, so one file with both would not do.
package enum ReadmeKit {
    /// GitHub's own colours.
    private static let lightText = Paint(hex: 0x1F2328)
    private static let darkText = Paint(hex: 0xF0F6FC)
    private static let darkPage = RGBA(hex: 0x0D1117)

    package static func bundle(
        of heading: Heading, named name: String, export: Export, hosting: Hosting, renderer: Renderer
    ) throws(Diagnostic) -> Warned<OutputBundle> {
        var export = export
        if !export.format.medium.isImage { export.format = .svg }
        let paper = heading.paper
        let settled = try renderer.settlingColors(of: heading, on: paper, orInTheDark: darkPage)
        var lightHeading = settled.restricted(to: .light, textColor: lightText)
        if paper != Ground.white { lightHeading.style.addPaper(paper) }
        let light = try renderer.export(lightHeading, as: export)

        var darkHeading = settled.restricted(to: .dark, textColor: darkText)
        if export.matte != nil || darkHeading.style.background?.isOpaque == false {
            // A GIF that is transparent gets edges to suit the dark page.
            export.matte = Paint(darkPage)
        } else if export.format == .gif, !darkHeading.style.hasBackground {
            darkHeading.style.addBackgroundInPlace(Paint(darkPage))
        }
        let dark = try renderer.export(darkHeading, as: export)
        let lightName = "\(name).\(export.format.fileExtension)"
        let darkName = "\(name)-dark.\(export.format.fileExtension)"

        var bundle = OutputBundle()
        bundle.add(light.output, named: lightName, role: export.format.rawValue)
        bundle.add(dark.output, named: darkName, role: "dark")
        bundle.markup = TextTemplate("readme.html").filled(with: [
            "LIGHT": hosting.address(of: lightName), "DARK": hosting.address(of: darkName),
            "ALT": bundle.label.htmlEscaped, "WIDTH": String(bundle.width),
        ])
        return Warned(bundle, warnings: light.warnings + dark.warnings)
    }
}
