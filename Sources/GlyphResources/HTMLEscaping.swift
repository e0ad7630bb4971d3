extension String {
    /// The text for HTML content or a quoted attribute. Marks that template engines, mail merges and
    /// Markdown read as their own are escaped too.
    package var htmlEscaped: String {
        attributeEscaped.unicodeScalars.map { scalar in
            "'{}|`\n".unicodeScalars.contains(scalar) ? "&#\(scalar.value);" : String(scalar)
        }.joined()
    }

    /// The text for an attribute in double quotes, with no more escaped than HTML needs, so that merge tags survive.
    package var attributeEscaped: String {
        let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
        return unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
}
