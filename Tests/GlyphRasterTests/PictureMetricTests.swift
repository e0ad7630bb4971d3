import TestSupport
import Testing

/// Many tests rest on this one measure.
struct PictureMetricTests {
    func plain(_ color: [UInt8]) -> Picture {
        Picture(width: 6, height: 6, bytes: Array(repeatElement(color, count: 36).joined()))
    }

    /// The largest difference of a channel, over the sum of how far each colour is from white.
    @Test(
        arguments: [
            ([255, 0, 0, 255], 255.0 / 510), ([0, 0, 128, 255], 128.0 / 510), ([0, 0, 0, 255], 0),
            ([255, 255, 255, 255], 1),
            ([0, 0, 0, 0], 1),
        ] as [([UInt8], Double)])
    func aColorDiffersFromBlackByItsFarthestChannel(color: [UInt8], expected: Double) {
        #expect(abs(plain(color).difference(from: plain([0, 0, 0, 255])) - expected) < 1e-9)
    }
}
