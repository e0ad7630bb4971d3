/// One axis of a variable font, and where on it a text is set.
package struct FontAxis: Hashable, Sendable {
    package let tag: String
    package let value: Double
    package let range: ClosedRange<Double>

    package static let weightTag = "wght"

    package init(tag: String, value: Double, range: ClosedRange<Double>) {
        self.tag = tag
        self.value = value
        self.range = range
    }
}
