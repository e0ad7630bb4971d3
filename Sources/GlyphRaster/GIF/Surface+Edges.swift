extension Surface {
    /// How far the pixels on two sides of an edge must differ, in levels of 255.
    private static let edgeContrast = 28

    /// Whether the pixel at `index` lies on a sharp edge, where the eye forgives a colour that is a little off.
    func isEdge(at index: Int) -> Bool {
        func differs(across step: Int) -> Bool {
            guard index >= step, index + step < pixels.count else { return false }
            return pixels[index - step].distance(to: pixels[index + step]) > Self.edgeContrast
        }
        return differs(across: 1) || differs(across: region.columns.count)
    }
}
