import GlyphFiles
import GlyphSupport
import GlyphTypeset

// Reads the value of a setting as a path.
extension Setting {
    /// A path as seen from the working folder. One that a file names is relative to that file, and `~` is home.
    package func path(_ text: String) -> String {
        let folder = valueLocation.map { Path.folder(of: $0.file) } ?? ""
        return Path.join(folder, Path.expandingHome(text))
    }

    /// Every value: a family as it is, and a font file as its path from the working folder.
    func fonts() throws(Diagnostic) -> [String] {
        try texts().map { font throws(Diagnostic) in
            if let assets { return try assets.font(named: font) }
            let isFile = FontLibrary.file(in: font) != nil
            return isFile ? path(font) : font
        }
    }

    /// Whether the value could name files, as a number, a colour or a bare word could not.
    package var mayBePatterns: Bool {
        (try? texts())?.allSatisfy { $0.contains("*") || Path.fileExtension(of: $0)?.first?.isLetter == true }
            ?? true
    }

    /// One pattern of paths, or a list of them.
    package func patterns() throws(Diagnostic) -> [String] {
        let patterns = try texts()
        guard !patterns.isEmpty, !patterns.contains(where: \.trimmed.isEmpty) else {
            throw Diagnostic(
                "\(name) is empty", hint: "give a pattern such as content/posts/**/*.md", option: name)
        }
        return patterns
    }

    /// The value of a key that says where to write.
    package func placeToWrite() throws(Diagnostic) -> String {
        let text = try text()
        guard text != "~" else {
            throw Diagnostic(
                "\(name) cannot be '~', which is the home folder to a shell and nothing to YAML",
                hint: "write ~/ for the home folder, or remove the line", option: name)
        }
        if let hint = Self.hint(forMisleadingPath: text) {
            throw Diagnostic(
                "\(name) would be read letter for letter, as \(text.quoted)", hint: hint, option: name)
        }
        return text
    }

    private static func hint(forMisleadingPath path: String) -> String? {
        if path.startsWithCurlyQuote { return Diagnostic.curlyQuoteHint }
        if path.hasPrefix("$") || path.hasPrefix("%") {
            return "variables are not expanded; write ~/ for the home folder"
        }
        if Path.expandingHome(path).hasPrefix("~") {
            return "no user has that name; write ~/ for the home folder"
        }
        if path.contains("\\") { return "put / between folders" }
        return nil
    }
}
