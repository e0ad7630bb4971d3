import GlyphFiles
import GlyphSupport

/// Finds fonts by path or by name, and opens each only once. It is safe to share between threads.
package final class FontLibrary: Sendable {
    private static let builtIn = Cache<String, FontFace>(capacity: 2 * Design.allCases.count)
    // Failures are kept too, so that a fault which many headings share is looked into once.
    private let opened = Cache<String, Result<FontFace, Diagnostic>>(capacity: 128)
    private let families = Cache<String, Result<[InstalledFont], Diagnostic>>(capacity: 256)
    private let inputs: InputFiles

    /// - Parameter inputs: Learns of each font file that is opened.
    package init(inputs: InputFiles = InputFiles()) { self.inputs = inputs }

    func face(for design: Design, italic: Bool) -> FontFace {
        Self.builtIn.value(for: italic ? design.rawValue + "/" : design.rawValue) {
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
        let key = name.fontKey
        if let design = Design.allCases.first(where: { $0.family.fontKey == key }) {
            return face(for: design, italic: italic)
        }
        let matches = try families.value(for: name) { Self.installedFonts(named: name) }.get()
        let best = matches.map {
            (rank: ($0.distance(weight: weight, italic: italic), $0.path, $0.index), font: $0)
        }
        guard let font = best.min(by: { $0.rank < $1.rank })?.font else { throw Self.unknownFamily(name) }
        return try face(for: font)
    }

    /// The file and the face within it that a font's name names; `nil` if it names a family.
    package static func file(in name: String) -> (path: String, selector: String?)? {
        func isFile(_ path: String) -> Bool {
            ["ttf", "otf", "ttc", "otc", "woff", "woff2"].contains(Path.fileExtension(of: path))
                || path.contains("/") || File.Status(of: path)?.isRegularFile == true
        }
        if File.Status(of: name) == nil, let mark = name.lastIndex(of: "#"), !name[mark...].contains("/"),
            isFile(String(name[..<mark]))
        {
            return (String(name[..<mark]), String(name[mark...].dropFirst()))
        }
        return isFile(name) ? (name, nil) : nil
    }

    private func face(atPath path: String, selector: String?) throws(Diagnostic) -> FontFace {
        try opened.value(for: "\(path)\0\(selector ?? "0")") {
            inputs.add(path)
            return Result { () throws(Diagnostic) in try FontFile(path: path).face(selector) }
        }.get()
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
        let families = FontFamily.all.map(\.name)
        let near = Suggestion.matches(for: name, in: families).prefix(3).map(\.quoted)
        let isGeneric = ["serif", "sansserif", "sans", "monospace", "systemui"].contains(name.fontKey)
        let message = "no font family is called \(name.quoted)"
        if isGeneric {
            return Diagnostic(
                message, hint: "for a generic style, choose a design: \(Design.names.listed(with: "or"))")
        }
        guard !near.isEmpty else {
            return Diagnostic(message, hint: "give a font file, or see what is installed", remedy: .listFonts)
        }
        return Diagnostic(message, hint: "did you mean \(near.listed(with: "or"))?")
    }
}
