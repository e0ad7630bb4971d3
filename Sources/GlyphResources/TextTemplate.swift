/// A built-in text file with `%NAME%` places to fill.
package struct TextTemplate {
    private let text: String

    package init(_ path: String) { text = EmbeddedFile.all.first { $0.path == path }?.text ?? "" }

    /// The text with each place filled, in one pass, so that no value is ever read as a place itself.
    ///
    /// Values go in as they are: the caller escapes them for the language of the file.
    package func filled(with values: [String: String]) -> String {
        var (result, rest) = ("", text[...])
        while let start = rest.firstIndex(of: "%") {
            let name = rest[start...].dropFirst().prefix { $0.isUppercase || $0 == "_" }
            let isPlace = rest[name.endIndex...].first == "%" && values[String(name)] != nil
            result += rest[..<start] + (isPlace ? values[String(name)] ?? "" : "%")
            rest = isPlace ? rest[name.endIndex...].dropFirst() : rest[start...].dropFirst()
        }
        return result + rest
    }
}
