import GlyphHeading
import GlyphSVG
import GlyphSupport

/// Inline SVG whose style sheet, font and pictures are files, for pages that forbid inline styles and `data:` URLs.
package enum StrictPolicyKit {
    package static func bundle(
        of heading: Heading, named name: String, export: Export, hosting: Hosting, renderer: Renderer
    ) throws(Diagnostic) -> Warned<OutputBundle> {
        let rendering = try renderer.render(heading, for: .html)
        let scene = rendering.output.scene
        let sidecars = SVGOptions.Sidecars(stem: name, imageBase: hosting.base?.folderPrefix ?? "")
        let options = SVGOptions(
            animation: export.animation, glyphs: export.glyphs, isInline: true, sidecars: sidecars)
        let document = try SVGDocument(scene, options: options)
        let markup = try document.file()

        var bundle = OutputBundle()
        bundle.add(Asset(markup.output, of: scene), named: name + ".html", role: Format.html.rawValue)
        for sidecar in document.sidecars {
            // A sidecar's role is the rest of its name, such as "css" or "2.png".
            let role = String(sidecar.name.dropFirst(name.count + 1))
            bundle.members.append(
                OutputBundle.Member(role: role, file: OutputFile(sidecar.name, sidecar.bytes)))
        }
        bundle.markup = "<link rel=\"stylesheet\" href=\"\(hosting.address(of: name + ".css"))\">\n"

        var warnings = hosting.warnings + rendering.warnings + markup.warnings
        if hosting.base == nil, document.sidecars.contains(where: { $0.name.hasSuffix(".png") }) {
            warnings.append(
                Diagnostic(
                    "a page finds the emoji's pictures only if it is in their folder",
                    hint: "give that folder's address", remedy: .giveABaseURL))
        }
        return Warned(bundle, warnings: warnings)
    }
}
