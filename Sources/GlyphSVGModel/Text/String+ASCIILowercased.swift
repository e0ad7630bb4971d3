extension String {
    /// The text with only A to Z in lower case, which is how CSS compares keywords.
    package var asciiLowercased: String {
        guard utf8.contains(where: { $0.isASCIIUppercase }) else { return self }
        return String(decoding: utf8.map { $0.asciiLowercased }, as: UTF8.self)
    }
}
