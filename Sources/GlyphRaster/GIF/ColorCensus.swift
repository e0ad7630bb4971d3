extension Surface {
    /// Whether the pixel at `index` lies on a sharp edge, where the eye forgives a colour that is a little off.
    func isEdge(at index: Int) -> Bool {
        func differs(across step: Int) -> Bool {
            guard index >= step, index + step < pixels.count else { return false }
            return pixels[index - step].distance(to: pixels[index + step]) > 28
        }
        return differs(across: 1) || differs(across: region.columns.count)
    }
}

/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    private(set) var smooth: [Pixel: Int] = [:]
    private(set) var edges: [Pixel: Int] = [:]

    init(_ surface: Surface) {
        let width = surface.region.columns.count
        for row in stride(from: 0, to: surface.region.rows.count, by: 1 + surface.region.area / 25_000) {
            var index = row * width
            while index < (row + 1) * width {
                let (pixel, start) = (surface.pixels[index], index)
                repeat {
                    index += 1
                } while index < (row + 1) * width && surface.pixels[index].bits == pixel.bits
                if surface.isEdge(at: (start + index) / 2) {
                    edges[pixel, default: 0] += index - start
                } else {
                    smooth[pixel, default: 0] += index - start
                }
            }
        }
    }

    func merged(with other: ColorCensus) -> ColorCensus {
        var sum = self
        sum.smooth.merge(other.smooth, uniquingKeysWith: +)
        sum.edges.merge(other.edges, uniquingKeysWith: +)
        return sum
    }
}
