import GlyphPixels
import GlyphSupport

/// Chooses a GIF's palette from a sample of its frames.
struct PaletteChooser: Sendable {
    /// A frame whose colours are counted.
    private struct Sample {
        let index: Int
        let rows: ColorCensus.Rows
    }

    /// How many evenly spaced frames are sampled. The last frame is sampled too.
    private static let sampleCount = 6
    /// What fades in over a photo has new colours in every frame.
    private static let sampleCountOnPhoto = 20
    /// Frames that stay on show are sampled too, up to this many. Each may have a text in its own colour.
    private static let mostRestingSamples = 24
    /// A second palette also samples the frames for which the first lacked a colour, up to this many.
    private static let mostMissedSamples = 100

    let film: Film
    let colorLimit: Int

    /// - Parameter missed: The indices of the frames in which an earlier palette lacked a colour.
    func palette(adding missed: [Int] = []) throws(Diagnostic) -> Palette {
        let added = Self.spread(over: missed, atMost: Self.mostMissedSamples)
        let samples = usualSamples + added.map { Sample(index: $0, rows: .all) }
        let censuses = try samples.concurrentMap(census)
        // Only the first frame has all of the scenery in it.
        let background = censusOfScenery(frameCount: samples.count, rows: missed.contains(0) ? .all : .sparse)
        let total = censuses.reduce(background) { $0.merged(with: $1) }
        guard film.painter.hasPhotos else { return Palette(total, limit: colorLimit) }
        return Palette(colors: PhotoQuantizer(total).colors(limit: colorLimit))
    }

    private var usualSamples: [Sample] {
        let all = Array(film.frames.indices)
        let passing = Self.spread(
            over: all, atMost: film.painter.hasPhotos ? Self.sampleCountOnPhoto : Self.sampleCount)
        let resting = Self.spread(over: all.filter(film.staysOnShow), atMost: Self.mostRestingSamples)
        let indices = Set(passing + resting + all.suffix(1)).sorted()
        // The frames take turns, so that between them they count every row.
        let widestStep = min(indices.count, ColorCensus.Rows.sparse.widestStep)
        return indices.enumerated().map { turn, index in
            Sample(index: index, rows: ColorCensus.Rows(widestStep: widestStep, turn: turn))
        }
    }

    private func census(of sample: Sample) throws(Diagnostic) -> ColorCensus {
        let moment = film.frames[sample.index].moment
        let part = try film.painter.draw(moment, in: film.painter.ink(at: moment))
        return ColorCensus(part, over: film.scenery, rows: sample.rows)
    }

    /// - Parameter frameCount: How many sampled frames the scenery lies behind.
    private func censusOfScenery(frameCount: Int, rows: ColorCensus.Rows) -> ColorCensus {
        guard film.painter.hasPhotos else {
            return ColorCensus(scenery: film.scenery, rows: rows, weight: frameCount)
        }
        // A photo has so many colours that it would take the whole palette if it counted for every frame.
        return ColorCensus(scenery: film.scenery, rows: ColorCensus.Rows(widestStep: .max), weight: 1)
    }

    private static func spread(over indices: [Int], atMost count: Int) -> [Int] {
        let step = max((indices.count + count - 1) / count, 1)
        return stride(from: 0, to: indices.count, by: step).map { indices[$0] }
    }
}

/// The colours in some frames, counted apart for smooth areas and for edges.
struct ColorCensus: Sendable {
    /// Which rows of an area are counted.
    struct Rows {
        static let all = Rows(widestStep: 1)
        /// A wider step could pass over a whole line of small text.
        static let sparse = Rows(widestStep: 7)

        /// A larger area has rows skipped, so that about this many of its pixels are counted.
        private static let sampleSize = 25_000

        let widestStep: Int
        /// Different turns start on different rows.
        var turn = 0

        fileprivate func step(in area: Region) -> Int { min(1 + area.area / Self.sampleSize, widestStep) }
    }

    private(set) var smooth: [Pixel: Int] = [:]
    private(set) var edges: [Pixel: Int] = [:]
    /// The colours of smooth areas that are more than the rim of an edge or the inside of a thin line.
    private(set) var broad: Set<Pixel> = []

    /// The colours of the background, with each pixel counted `weight` times.
    init(scenery: Surface, rows: Rows, weight: Int) {
        count(scenery.region, of: scenery, over: nil, rows: rows, weight: weight)
    }

    /// The colours in which a part of a frame differs from the background.
    init(_ part: Surface, over scenery: Surface, rows: Rows) {
        count(part.changes(from: scenery), of: part, over: scenery, rows: rows, weight: 1)
    }

    /// Each count is scaled up for the rows that are skipped.
    private mutating func count(
        _ area: Region, of surface: Surface, over scenery: Surface?, rows: Rows, weight: Int
    ) {
        let rowStep = rows.step(in: area)
        let firstRow = area.rows.lowerBound + rows.turn % rowStep
        for y in stride(from: firstRow, to: area.rows.upperBound, by: rowStep) {
            var index = surface.region.index(area.columns.lowerBound, y)
            let rowEnd = index + area.columns.count
            while index < rowEnd {
                // A run of one colour is counted at once, and judged by its middle.
                let pixel = surface.pixels[index]
                let length = surface.lengthOfRun(at: index, atMost: rowEnd - index)
                let middle = index + length / 2
                index += length
                let x = area.columns.upperBound - (rowEnd - middle)
                guard pixel != .clear, pixel != scenery?[x, y] else { continue }
                let count = length * rowStep * weight
                if surface.isEdge(at: middle) {
                    edges[pixel, default: 0] += count
                } else {
                    smooth[pixel, default: 0] += count
                    if surface.isFarFromEdges(at: middle) { broad.insert(pixel) }
                }
            }
        }
    }

    func merged(with other: ColorCensus) -> ColorCensus {
        var sum = self
        sum.smooth.merge(other.smooth, uniquingKeysWith: +)
        sum.edges.merge(other.edges, uniquingKeysWith: +)
        sum.broad.formUnion(other.broad)
        return sum
    }
}
