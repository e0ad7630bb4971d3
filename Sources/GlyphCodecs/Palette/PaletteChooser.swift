import GlyphPixels
import GlyphSupport

/// Chooses a film's palette from a sample of its frames.
struct PaletteChooser: Sendable {
    /// A frame whose colours are counted.
    private struct Sample {
        let index: Int
        let rows: ColorCensus.Rows
        /// Another sampled frame. If there is one, only what has changed since then is counted.
        var earlier: Int?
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
    let quality: Quality

    /// Makes a file in the colours of a palette. If some frames have a colour far from all of them, it is made once
    /// more with a better palette.
    ///
    /// - Parameter encode: Returns the file, and the indices of those frames.
    func file(_ encode: (Palette) throws(Diagnostic) -> (bytes: [UInt8], missed: [Int])) throws(Diagnostic)
        -> [UInt8]
    {
        let firstTry = try encode(palette(adding: []))
        guard !firstTry.missed.isEmpty, !film.painter.hasPhotos else { return firstTry.bytes }
        return try encode(palette(adding: firstTry.missed)).bytes
    }

    private func palette(adding missed: [Int]) throws(Diagnostic) -> Palette {
        let added = Self.spread(over: missed, atMost: Self.mostMissedSamples)
        let samples = usualSamples + added.map { Sample(index: $0, rows: .all) }
        // Only the first frame has all of the scenery in it.
        var total = censusOfScenery(frameCount: samples.count, rows: missed.contains(0) ? .all : .sparse)
        for census in try samples.concurrentMap(censuses).joined() { total.add(census) }
        return film.painter.hasPhotos
            ? Palette(photo: total.tallies, quality: quality)
            : Palette(total.tallies, within: Tolerances.film(quality))
    }

    private var usualSamples: [Sample] {
        let all = Array(film.frames.indices)
        let passing = Self.spread(
            over: all, atMost: film.painter.hasPhotos ? Self.sampleCountOnPhoto : Self.sampleCount)
        let resting = Self.spread(over: all.filter(film.staysOnShow), atMost: Self.mostRestingSamples)
        let whole = Set(passing + resting.prefix(Self.sampleCount) + all.suffix(1)).sorted()
        // The frames take turns, so that between them they count every row.
        let widestStep = min(whole.count, ColorCensus.Rows.sparse.widestStep)
        let laterRests = zip(resting, resting.dropFirst()).filter { !whole.contains($0.1) }
        return whole.enumerated().map { turn, index in
            Sample(index: index, rows: ColorCensus.Rows(widestStep: widestStep, turn: turn))
        } + laterRests.map { earlier, index in Sample(index: index, rows: .sparse, earlier: earlier) }
    }

    private func censuses(of sample: Sample) throws(Diagnostic) -> [ColorCensus] {
        let moment = film.frames[sample.index].moment
        let parts =
            if let earlier = sample.earlier {
                try film.painter.drawChanges(at: moment, since: film.frames[earlier].moment)
            } else {
                [try film.painter.draw(moment, in: film.painter.ink(at: moment))]
            }
        return parts.map { ColorCensus($0, over: film.scenery, rows: sample.rows) }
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
