extension Surface {
    /// How many pixels in a row have the colour of the one at `place`.
    @inline(__always)
    func lengthOfRun(at place: Int, atMost limit: Int) -> Int {
        pixels.withUnsafeBytes { $0.countWords(from: place, equalTo: pixels[place].bits, atMost: limit) }
    }
}
