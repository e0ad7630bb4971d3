import GlyphGraphics
import GlyphHeading
import GlyphResources
import GlyphSupport

/// A light and a dark file, and the `<picture>` that chooses between them.
///
/// WebKit ignores the colour scheme inside an `<img>`, so one file with both would not do.
package enum ReadmeKit {
    private enum Scheme {
        case light, dark

        /// GitHub's own, which stands in for `currentColor`, as a picture has no surrounding text.
        var textColor: Paint { Paint(hex: self == .dark ? 0xF0F6FC : 0x1F2328) }
    }

    package static func bundle(
        of heading: Heading, named name: String, export: Export, hosting: Hosting, renderer: Renderer
    ) throws(Diagnostic) -> Warned<OutputBundle> {
        var export = export
        if !export.format.exporter.medium.isImage { export.format = .svg }
        let light = try renderer.export(restricting(heading, to: .light), as: export)
        let dark = try renderer.export(restricting(heading, to: .dark), as: export)
        let lightName = "\(name).\(export.format.fileExtension)"
        let darkName = "\(name)-dark.\(export.format.fileExtension)"

        var bundle = OutputBundle()
        bundle.add(light.output, named: lightName, role: export.format.rawValue)
        bundle.add(dark.output, named: darkName, role: "dark")
        bundle.markup = TextTemplate("readme.html").filled(with: [
            "LIGHT": hosting.address(of: lightName), "DARK": hosting.address(of: darkName),
            "ALT": bundle.label.htmlEscaped, "WIDTH": String(bundle.width),
        ])
        return Warned(bundle, warnings: hosting.warnings + light.warnings + dark.warnings)
    }

    /// The heading with one scheme's paints, and no others.
    private static func restricting(_ heading: Heading, to scheme: Scheme) -> Heading {
        var restricted = heading
        restrict(&restricted.style, to: scheme)
        restricted.phrases = heading.phrases.map { phrase in
            phrase.restylingParts { style in restrict(&style, to: scheme) }
        }
        restricted.rows = heading.rows.map { restricting($0, to: scheme) }
        return restricted
    }

    private static func restrict(_ style: inout Style, to scheme: Scheme) {
        if scheme == .dark {
            style.color = style.darkColor ?? style.color
            style.background = style.darkBackground ?? style.background
        }
        if style.color == .currentColor { style.color = scheme.textColor }
        // A background takes up room, and both files must be of one size.
        if style.darkBackground != nil, style.background == nil { style.background = .clear }
        style.darkColor = nil
        style.darkBackground = nil
    }
}
