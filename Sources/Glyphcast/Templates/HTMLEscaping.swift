extension String {
    /// The text for HTML content or a quoted attribute. Marks that template engines, mail merges and
    /// Markdown read as their own are escaped too.
    package var htmlEscaped: String {
        let names: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
        return unicodeScalars.map {
            names[$0] ?? ("'{}|`\n".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0))
        }.joined()
    }
}
