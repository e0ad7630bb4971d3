import GlyphSupport

extension Quantity {
    package static let weight = Quantity(.none, 1...1000)
    package static let canvasSide = Quantity(.pixels, 1...Limits.length)
    package static let repeatCount = Quantity(.none, 1...Double(Limits.repeatCount))
    package static let scale = Quantity(.none, 0...Double(Limits.rasterSide), isAboveMinimum: true)
    /// Rates above 50 are taken, and play at 50: no frame may be shorter than 20 ms.
    package static let frameRate = Quantity(.none, 0...1000, isAboveMinimum: true)
    package static let moment = Quantity(.seconds, 0...Limits.period * Double(Limits.repeatCount))
}
