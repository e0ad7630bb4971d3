/// A picture made of pixels, with the place where it is drawn. One that is used twice is one object.
package final class Bitmap: Sendable {
    package let png: [UInt8]
    /// In px. The picture is stretched to fill it.
    package let frame: Rect

    package init(png: [UInt8], frame: Rect) {
        self.png = png
        self.frame = frame
    }
}

extension Bitmap: Hashable {
    package static func == (first: Bitmap, second: Bitmap) -> Bool { first === second }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
