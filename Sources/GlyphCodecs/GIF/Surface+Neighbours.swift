import GlyphPixels

extension Surface {
    /// How far the pixels on two sides of an edge must differ, in levels of 255.
    private static let edgeContrast = 28
    /// The most by which a colour that changes slowly does so over two pixels.
    private static let gentleContrast = 8

    /// Whether the pixel at `index` lies on a sharp edge, where the eye forgives a colour that is a little off.
    func isEdge(at index: Int) -> Bool {
        isEdge(at: index, across: 1) || isEdge(at: index, across: region.columns.count)
    }

    /// Whether the pixel at `index` is part way between the two sides of a sharp edge, and so belongs to neither.
    @inline(__always)
    func isBlended(at index: Int) -> Bool {
        func isBlended(across step: Int) -> Bool {
            guard isEdge(at: index, across: step) else { return false }
            return pixels[index] != pixels[index - step] && pixels[index] != pixels[index + step]
        }
        return isBlended(across: 1) || isBlended(across: region.columns.count)
    }

    /// Whether the pixel at `index` lies where the colour changes so slowly that a step in it would show as a band.
    func isFarFromEdges(at index: Int) -> Bool {
        let reach = 2
        let rowStep = reach * region.columns.count
        guard index >= rowStep, index + rowStep < pixels.count else { return false }
        func isNear(_ step: Int) -> Bool {
            pixels[index].distance(to: pixels[index + step]) <= Self.gentleContrast
        }
        return isNear(-reach) && isNear(reach) && isNear(-rowStep) && isNear(rowStep)
    }

    /// - Parameter step: From the pixel to each of the two neighbours that are compared.
    @inline(__always)
    private func isEdge(at index: Int, across step: Int) -> Bool {
        guard index >= step, index + step < pixels.count else { return false }
        return pixels[index - step].distance(to: pixels[index + step]) > Self.edgeContrast
    }

    /// How many pixels in a row have the colour of the one at `place`.
    @inline(__always)
    func lengthOfRun(at place: Int, atMost limit: Int) -> Int {
        pixels.withUnsafeBytes { $0.countWords(from: place, equalTo: pixels[place].bits, atMost: limit) }
    }
}
