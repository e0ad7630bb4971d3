import GlyphRecords
import GlyphSettings
import GlyphSupport
import GlyphYAML

extension Site {
    /// One heading of a site file.
    struct Entry: Sendable {
        var name: String
        var request: RenderRequest
        /// Set if the heading is to be made once for each of some pages, or of the rows of a sheet.
        let each: Setting?
        /// Set if it names a sheet. As seen from the working folder.
        let sheetPath: String?
        /// The encoding of the sheet, if it is not Unicode.
        let encoding: String?
        /// Whether the sheet's rows are meant for the site's pages, and so are no secret.
        let isSheetPublic: Bool
        /// Set if it is one of those.
        var page: Page?
        /// Set if it is the row of a sheet that is not public.
        var reader: Reader?
        let isFingerprinted: Bool
        /// Where the heading's name, its text and its font are written.
        let location, textLocation, fontLocation: SourceLocation?

        /// What a message calls it.
        var subject: String { page?.subject ?? name.quoted }

        /// - Parameter isFingerprinted: What holds unless the heading says otherwise.
        init(_ heading: YAML.Entry, defaults: [Setting], isFingerprinted: Bool, catalog: Catalog) throws {
            // A heading may be just its text.
            var own = [Setting("text", .file(heading.value), at: heading.keyLocation)]
            if case .mapping = heading.value.content { own = try heading.value.settings(for: "a heading") }
            name = heading.key
            location = heading.keyLocation
            textLocation = (own["text"] ?? defaults["text"])?.valueLocation
            fontLocation = (own["font"] ?? defaults["font"])?.valueLocation
            // An effect file may have a parameter called `each`. A value that names no files is left to that.
            each = own["each"].flatMap { $0.mayBePatterns ? $0 : nil }
            let sheetName = (try? each?.text()).flatMap { Sheet.isNamed(by: $0) ? $0 : nil }
            sheetPath = sheetName.flatMap { own["each"]?.path($0) }
            encoding = sheetName == nil ? nil : try own["encoding"].map { try $0.located($0.text) }
            isSheetPublic = try sheetName != nil && own["public"].map { try $0.located($0.flag) } == true
            var siteKeys = ["fingerprint"]
            if each != nil { siteKeys.append("each") }
            if sheetName != nil { siteKeys += ["encoding", "public"] }
            request = try RenderRequest(
                own.filter { !siteKeys.contains($0.name) },
                defaults: defaults.filter { $0.name != "fingerprint" },
                catalog: catalog)

            let hasRows = own["rows"] != nil || defaults["rows"] != nil
            guard textLocation != nil || hasRows || own["template"] != nil || request.heading.isOnlyBackground
            else {
                throw Diagnostic("\(heading.key.quoted) has no text", hint: "add 'text:'")
            }
            do {
                try request.checkTextCounts()
            } catch {
                throw error.located(at: textLocation)
            }
            self.isFingerprinted = try own["fingerprint"].map { try $0.located($0.flag) } ?? isFingerprinted
        }
    }
}
