import GlyphExport
import GlyphKits
import GlyphSettings
import GlyphSupport

extension RenderRequest {
    /// Makes the heading's kit, and any formats that it lists, as files called `name`.
    ///
    /// - Parameter folder: Where a page would find the files, unless there is a base URL.
    package func bundle(named name: String, folder: String, renderer: Renderer) throws(Diagnostic)
        -> Warned<OutputBundle>
    {
        var bundle = try kitBundle(named: name, folder: folder, renderer: renderer)
        let ownFormats = formats ?? (kit == .none ? [export.format] : [])
        for format in ownFormats {
            // Real text gives way to inline SVG, which has the same extension.
            let sharesExtension = format == .htmlText && (ownFormats.contains(.html) || kit == .email)
            let fileName = "\(name)\(sharesExtension ? ".text" : "").\(format.fileExtension)"
            // The kit may have made a file of this name already.
            guard !bundle.output.members.contains(where: { $0.file.name == fileName }) else { continue }
            var settings = export
            settings.format = format
            let asset = try renderer.export(heading, as: settings)
            bundle.output.add(asset.output, named: fileName, role: format.rawValue)
            bundle.warnings += asset.warnings
        }
        bundle.warnings = bundle.warnings.uniqued { $0 }
        return bundle
    }

    private func kitBundle(named name: String, folder: String, renderer: Renderer) throws(Diagnostic)
        -> Warned<OutputBundle>
    {
        switch kit {
        case .none:
            return Warned(OutputBundle())
        case .readme:
            let hosting = try Hosting(baseURL: email.baseURL, folder: folder)
            return try ReadmeKit.bundle(
                of: heading, named: name, export: export, hosting: hosting, renderer: renderer)
        case .csp:
            let hosting = try Hosting(baseURL: email.baseURL, folder: folder)
            var settings = export
            if let formats, formats.contains(.htmlText), !formats.contains(.html) {
                settings.format = .htmlText
            }
            return try StrictPolicyKit.bundle(
                of: heading, named: name, export: settings, hosting: hosting, renderer: renderer)
        case .social:
            let hosting = try Hosting(baseURL: email.baseURL, folder: folder)
            return try SocialKit.bundle(
                of: heading, named: name, export: export, hosting: hosting, renderer: renderer)
        case .email:
            var options = email
            options.name = name
            let kit = try EmailKitMaker(options: options, export: export, renderer: renderer).kit(
                for: heading)
            return Warned(kit.output.bundle, warnings: kit.warnings)
        }
    }
}
