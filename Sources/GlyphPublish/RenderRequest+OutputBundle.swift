import GlyphFiles
import GlyphGraphics
import GlyphHeading
import GlyphKits
import GlyphResources
import GlyphSVG
import GlyphSettings
import GlyphSupport

extension RenderRequest {
    /// Makes the heading's formats, and its kit, as files called `name`.
    ///
    /// - Parameter folder: Where a page would find the files, unless there is a base URL.
    package func product(named name: String, folder: String = "", renderer: Renderer) throws(Diagnostic)
        -> Warned<OutputBundle>
    {
        var (product, warnings) = (OutputBundle(), [Diagnostic]())
        func make(_ heading: Heading, as format: Format) throws(Diagnostic) -> Asset {
            var settings = export
            settings.format = format
            let result = try renderer.export(heading, as: settings)
            warnings += result.warnings.filter { !warnings.contains($0) }
            return result.output
        }
        let base = try email.baseURL.map { url throws(Diagnostic) in try Address(url, for: "base-url") }
        if let base, kit == .readme || kit == .csp { warnings += base.warningsAsFolder }
        func address(_ file: String) -> String {
            if let base { return base.folderPrefixHTML + file.urlPath }
            // An absolute path is no address that a page could use.
            let isAbsolute = Path.expandingHome(folder).hasPrefix("/")
            return Path.join(isAbsolute ? "" : folder, file).urlPath
        }
        switch kit {
        case .none: break
        case .readme:
            let format = export.format == .html ? .svg : export.format
            let names = ["", "-dark"].map { "\(name)\($0).\(format.rawValue)" }
            product.add(format.rawValue, names[0], try make(heading.inScheme(dark: false), as: format))
            product.add("dark", names[1], try make(heading.inScheme(dark: true), as: format))
            product.markup = TextTemplate("readme.html").filled(with: [
                "LIGHT": address(names[0]), "DARK": address(names[1]), "ALT": product.label.htmlEscaped,
                "WIDTH": String(product.width),
            ])
        case .email:
            var options = email
            options.name = name
            let kit = try heading.emailKit(options, export: export, renderer: renderer)
            product.files = zip(["gif", "png", "email", "eml"], kit.output.files).map { ($0, $1) }
            (product.width, product.height, product.label) = (
                kit.output.gif.width, kit.output.gif.height, kit.output.gif.label
            )
            (product.markup, warnings) = (kit.output.html, kit.warnings)
        case .csp:
            let rendering = try renderer.render(heading, for: .html)
            let scene = Warned(rendering.output.scene, warnings: rendering.warnings)
            var options = SVGOptions(animation: export.animation, glyphs: export.glyphs, isInline: true)
            options.sidecars = .init(stem: name, imageBase: base?.folderPrefix ?? "")
            let document = try SVGDocument(scene.output, options: options)
            product.add("html", name + ".html", Asset(Array(try document.root.xml().utf8), of: scene.output))
            product.files += document.sidecars.map {
                (String($0.name.dropFirst(name.count + 1)), OutputFile($0.name, $0.bytes))
            }
            product.markup = "<link rel=\"stylesheet\" href=\"\(address(name + ".css"))\">\n"
            warnings += scene.warnings + document.warnings
            if email.baseURL == nil, document.sidecars.contains(where: { $0.name.hasSuffix(".png") }) {
                warnings.append(
                    Diagnostic(
                        "a page finds the emoji's pictures only if it is in their folder",
                        hint: "give that folder as base-url"))
            }
        }
        for format in formats ?? (kit == .none ? [export.format] : [])
        where !product.files.contains(where: { $0.file.name == "\(name).\(format.rawValue)" }) {
            product.add(format.rawValue, "\(name).\(format.rawValue)", try make(heading, as: format))
        }
        return Warned(product, warnings: warnings)
    }
}

extension Heading {
    /// The heading with one colour scheme's paints, and no others.
    fileprivate func inScheme(dark: Bool) -> Heading {
        var heading = self
        // A picture has no surrounding text, so it takes GitHub's own text colours.
        let own = dark ? style.darkColor ?? style.color : style.color
        heading.style.color = own == .currentColor ? Paint(hex: dark ? 0xF0F6FC : 0x1F2328) : own
        if dark, let background = style.darkBackground { heading.style.background = background }
        // The padding must not depend on which scheme has a background.
        if style.darkBackground != nil, heading.style.background == nil { heading.style.background = .clear }
        (heading.style.darkColor, heading.style.darkBackground) = (nil, nil)
        heading.rows = rows.map { $0.inScheme(dark: dark) }
        return heading
    }
}
