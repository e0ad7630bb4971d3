import GlyphFiles
import GlyphSupport

/// Finds fonts by path or by name, and opens each only once. It is safe to share between threads.
package final class FontLibrary: Sendable {
    private struct BuiltInKey: Hashable {
        let design: Design
        let isItalic: Bool
    }

    private struct FileKey: Hashable {
        let path: String
        let selector: String
    }

    package static let fileExtensions = ["ttf", "otf", "ttc", "otc", "woff", "woff2"]

    private static let builtIn = Cache<BuiltInKey, FontFace>(capacity: 2 * Design.allCases.count)
    // Failures are kept too, so that a fault which many headings share is looked into once.
    private let opened = Cache<FileKey, Result<FontFace, Diagnostic>>(capacity: 128)
    private let families = Cache<String, Result<[InstalledFont], Diagnostic>>(capacity: 256)
    private let inputs: InputFiles

    /// - Parameter inputs: Learns of each font file that is opened.
    package init(inputs: InputFiles = InputFiles()) { self.inputs = inputs }

    func face(for design: Design, italic: Bool) -> FontFace {
        Self.builtIn.value(for: BuiltInKey(design: design, isItalic: italic)) {
            design.makeFace(italic: italic)
        }
    }

    func face(for font: InstalledFont) throws(Diagnostic) -> FontFace {
        try face(atPath: font.path, selector: String(font.index))
    }

    /// The face for a font's name: a file, `file#face`, a built-in family or an installed one.
    func face(named name: String, weight: Double, italic: Bool) throws(Diagnostic) -> FontFace {
        if let file = Self.file(in: name) {
            try inputs.admit(file.path)
            return try face(atPath: file.path, selector: file.selector)
        }
        if let design = Design(family: name) {
            return face(for: design, italic: italic)
        }
        let matches = try families.value(for: name) { Self.installedFonts(named: name) }.get()
        guard let best = Self.bestFit(among: matches, weight: weight, italic: italic) else {
            throw Self.unknownFamily(name)
        }
        return try face(for: best)
    }

    /// The file and the face within it that a font's name names; `nil` if it names a family.
    package static func file(in name: String) -> (path: String, selector: String?)? {
        // A file whose own name has a "#" comes first.
        if File.Status(of: name) == nil, let mark = name.lastIndex(of: "#") {
            let path = String(name[..<mark])
            let selector = String(name[mark...].dropFirst())
            if !selector.contains("/"), looksLikeFile(path) { return (path, selector) }
        }
        return looksLikeFile(name) ? (name, nil) : nil
    }

    private static func looksLikeFile(_ name: String) -> Bool {
        if fileExtensions.contains(Path.fileExtension(of: name) ?? "") || name.contains("/") { return true }
        return File.Status(of: name)?.isRegularFile == true
    }

    private func face(atPath path: String, selector: String?) throws(Diagnostic) -> FontFace {
        let key = FileKey(path: path, selector: selector ?? "0")
        let result = opened.value(for: key) {
            inputs.add(path)
            return Result { () throws(Diagnostic) in try FontFile(path: path).face(selector) }
        }
        return try result.get()
    }

    /// Ties go by path and index, so that the choice does not depend on Fontconfig's order.
    private static func bestFit(among fonts: [InstalledFont], weight: Double, italic: Bool) -> InstalledFont?
    {
        fonts.min { first, second in
            let firstDistance = first.distance(weight: weight, italic: italic)
            let secondDistance = second.distance(weight: weight, italic: italic)
            if firstDistance != secondDistance { return firstDistance < secondDistance }
            if first.path != second.path { return first.path < second.path }
            return first.index < second.index
        }
    }

    /// The faces of the family called `name`, or else the single faces that are.
    private static func installedFonts(named name: String) -> Result<[InstalledFont], Diagnostic> {
        let key = name.fontKey
        let family = InstalledFont.all.filter { font in font.families.contains { $0.fontKey == key } }
        guard family.isEmpty else { return .success(family) }
        let faces = InstalledFont.all.filter { font in font.faceNames.contains { $0.fontKey == key } }
        return faces.isEmpty ? .failure(unknownFamily(name)) : .success(faces)
    }

    private static func unknownFamily(_ name: String) -> Diagnostic {
        let near = Suggestion.matches(for: name, in: FontFamily.all.map(\.name)).prefix(3).map(\.quoted)
        var fault = Diagnostic("no font family is called \(name.quoted)", option: "font", offendingText: name)
        if ["serif", "sansserif", "sans", "monospace", "systemui"].contains(name.fontKey) {
            fault.hint = "for a generic style, choose a design: \(Design.names.listed(with: "or"))"
        } else if near.isEmpty {
            fault.hint = "give a font file, or see what is installed"
            fault.remedy = .listFonts
        } else {
            fault.hint = "did you mean \(near.listed(with: "or"))?"
        }
        return fault
    }
}
