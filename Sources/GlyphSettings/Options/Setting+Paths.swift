import GlyphFiles
import GlyphSupport
import GlyphTypeset
import GlyphYAML

extension Setting {
    /// A path as seen from the working folder. One that a file names is relative to that file, and `~` is home.
    package func path(_ text: String) -> String {
        let folder = valueLocation.map { Path.folder(of: $0.file) } ?? ""
        return Path.join(folder, Path.expandingHome(text))
    }

    /// A family as it is, or a font file's path as seen from the working folder.
    func font(_ text: String) -> String { FontLibrary.file(in: text) == nil ? text : path(text) }

    /// The value of a key that says where to write.
    package func placeToWrite() throws(Diagnostic) -> String {
        let text = try text()
        guard text != "~" else {
            throw Diagnostic(
                "\(name) cannot be '~', which is the home folder to a shell and nothing to YAML",
                hint: "write ~/ for the home folder, or remove the line")
        }
        return text
    }

    /// A warning if the place to write has a mark that was not meant as part of a name, and would become one.
    package var doubtAboutPlaceToWrite: Diagnostic? {
        guard let text = try? text() else { return nil }
        let hint: String
        if text.startsWithCurlyQuote {
            hint = Diagnostic.curlyQuoteHint
        } else if text.hasPrefix("$") || text.hasPrefix("%") {
            hint = "variables are not expanded; write ~/ for the home folder"
        } else if Path.expandingHome(text).hasPrefix("~") {
            hint = "no user has that name; write ~/ for the home folder"
        } else if text.contains("\\") {
            hint = "put / between folders"
        } else {
            return nil
        }
        return Diagnostic(
            "\(name) is read letter for letter, as \(text.quoted)", hint: hint, at: valueLocation)
    }
}
