extension Quantity {
    static let weight = Quantity(.none, 1...1000)
    static let canvasSide = Quantity(.pixels, 1...Limits.length)
    static let repeatCount = Quantity(.none, 1...Double(Limits.repeatCount))
    static let scale = Quantity(.none, 0...Double(Limits.rasterSide), isAboveMinimum: true)
    /// Rates above 50 are taken, and play at 50: no frame may be shorter than 20 ms.
    static let frameRate = Quantity(.none, 0...1000, isAboveMinimum: true)
    static let moment = Quantity(.seconds, 0...Limits.period * Double(Limits.repeatCount))
}
