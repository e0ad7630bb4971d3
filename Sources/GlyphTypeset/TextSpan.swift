/// A stretch of text in one font. Neighbours with equal settings are shaped as one, so kerning and joins cross them.
package struct TextSpan: Sendable {
    package let text: String
    package let font: FontSettings

    package init(_ text: String, font: FontSettings) {
        self.text = text
        self.font = font
    }
}
