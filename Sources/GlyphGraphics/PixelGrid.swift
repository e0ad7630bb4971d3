/// The pixels of a picture in sRGB, row by row from the top.
package struct PixelGrid: Sendable {
    package let width, height: Int
    /// Red, green, blue and alpha, from the lowest byte up. The colours are not multiplied by the alpha.
    package var pixels: [UInt32]

    /// A clear picture.
    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
        pixels = Array(repeating: 0, count: width * height)
    }

    package subscript(x: Int, y: Int) -> UInt32 {
        get { pixels[y * width + x] }
        set { pixels[y * width + x] = newValue }
    }

    package var isOpaque: Bool { pixels.allSatisfy { $0 >> 24 == 255 } }
}
