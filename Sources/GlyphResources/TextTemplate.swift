/// A built-in text file with `%NAME%` placeholders to fill.
package struct TextTemplate {
    package let text: String

    /// - Parameter path: The path of a file within `templates/`. Write it as a literal, and never take it from
    ///   input: a test finds each such literal, and checks that its file is built in.
    package init(_ path: String) {
        guard let file = EmbeddedFile.all.first(where: { $0.path == path }) else {
            preconditionFailure("templates/\(path) is not listed in Sources/CGlyphTemplates/templates.c")
        }
        text = file.text
    }

    /// The text with each placeholder filled. This takes one pass, so no value is read as a placeholder itself.
    ///
    /// Values go in as they are: the caller escapes them for the language of the file.
    package func filled(with values: [String: String]) -> String {
        var result = ""
        var rest = text[...]
        while let percentSign = rest.firstIndex(of: "%") {
            result += rest[..<percentSign]
            rest = rest[percentSign...].dropFirst()

            let name = rest.prefix { $0.isUppercase || $0 == "_" }
            let afterName = rest[name.endIndex...]
            if afterName.first == "%", let value = values[String(name)] {
                result += value
                rest = afterName.dropFirst()
            } else {
                result += "%"
            }
        }
        return result + rest
    }
}
