import GlyphPixels
import GlyphSupport

/// Makes the patches of a scene with a photo.
///
/// Each pixel of the scenery gets one index, its home, and has that whenever nothing covers it. So the photo cannot
/// crawl. What moves over it is drawn roughly, and is drawn well once it holds still.
struct PhotoDiffer {
    private typealias PixelTarget = LossyLZW.PixelTarget

    /// How far off a pixel of a smooth area may be, and one in the busiest, in levels of 255.
    private static let tolerances: ClosedRange<Float> = 5...14
    /// The share of the contrast around a pixel that hides an error in it.
    private static let maskingShare: Float = 0.3
    /// The same for what is only glimpsed.
    private static let toleranceInMotion: UInt8 = 16
    /// A code has about 11 bits. A first frame with more codes than this to a pixel is made again, more roughly.
    private static let mostCodesForPixel = 0.24
    private static let roughnesses: [Float] = [1, 1.4, 2, 2.8]

    private let scenery: Surface
    private let indicesByColor: [Pixel: UInt8]
    private var screen: Screen
    private var encoder: LossyLZW
    private var roughness: Float
    /// Whether the quality is above the usual one, so that no size is too large.
    private let keepsDetail: Bool
    private var homes: [UInt8] = []
    /// The true colour of each pixel in the frame before.
    private var previous: Surface
    /// Which pixels were last drawn in motion, and a region around them all.
    private var isRough: [Bool]
    private var roughRegion = Region.empty

    init(palette: Palette, scenery: Surface, screen: Screen, quality: Quality) {
        roughness = Float(quality.coarseness.squareRoot())
        keepsDetail = quality > .usual
        self.scenery = scenery
        self.screen = screen
        indicesByColor = Dictionary(zip(palette.colors + [.clear], 0...UInt8.max)) { first, _ in first }
        encoder = LossyLZW(palette: palette)
        previous = scenery
        isRough = Array(repeating: false, count: scenery.region.area)
    }

    /// The patch that leads to the next frame; `nil` if nothing has changed enough to see.
    ///
    /// - Parameter isExact: Whether the frame stays on show, and so is looked at closely.
    mutating func patch(to surface: Surface, changedIn stretches: [Stretch], isExact: Bool) -> Patch? {
        defer { previous = surface }
        if screen.isBlank { return firstPatch(to: surface) }
        let changes = stretches.region
        let cleared = screen.clear(among: stretches, of: surface)
        let area = changes.union(cleared).union(roughRegion)
        roughRegion = isExact ? .empty : changes

        var targets: [PixelTarget] = []
        targets.reserveCapacity(area.area)
        var changed = RegionBuilder()
        for y in area.rows {
            for x in area.columns {
                let target = target(at: surface.region.index(x, y), of: surface, isExact: isExact)
                if target.tolerance > 0 || target.index != target.shown {
                    changed.add(left: x, right: x + 1, inRow: y)
                }
                targets.append(target)
            }
        }
        guard let region = screen.regionOfPatch(changing: changed.region, afterClearing: cleared) else {
            return nil
        }
        let within = region.rows.flatMap { y in
            targets[area.index(region.columns.lowerBound, y)...].prefix(region.columns.count)
        }
        let patch = Patch(
            region: region, indices: encoder.choose(within, width: region.columns.count), cleared: cleared)
        screen.show(patch)
        return patch
    }

    private mutating func firstPatch(to surface: Surface) -> Patch {
        let frame = surface.region
        var indices: [UInt8] = []
        for roughness in Self.roughnesses.map({ $0 * roughness }) {
            self.roughness = roughness
            indices = drawWell(frame, of: surface)
            if Double(encoder.codeCount) <= Self.mostCodesForPixel * Double(frame.area) || keepsDetail {
                break
            }
        }

        homes = indices
        let covered = surface.changes(from: scenery)
        let beneath = drawWell(covered, of: scenery)
        for y in covered.rows {
            for x in covered.columns where surface[x, y] != scenery[x, y] {
                homes[frame.index(x, y)] = beneath[covered.index(x, y)]
            }
        }
        let patch = Patch(region: frame, indices: indices)
        screen.show(patch)
        return patch
    }

    /// Indices for an area, as if nothing were shown there yet.
    private mutating func drawWell(_ area: Region, of surface: Surface) -> [UInt8] {
        var targets: [PixelTarget] = []
        targets.reserveCapacity(area.area)
        for y in area.rows {
            for x in area.columns {
                targets.append(
                    targetAtRest(at: surface.region.index(x, y), of: surface, shown: screen.transparent))
            }
        }
        return encoder.choose(targets, width: area.columns.count)
    }

    private mutating func target(at place: Int, of surface: Surface, isExact: Bool) -> PixelTarget {
        let color = surface.pixels[place]
        let shown = screen.shown[place]
        let wasRough = isRough[place]
        isRough[place] = false
        if color == scenery.pixels[place] { return PixelTarget(index: homes[place], shown: shown) }

        let holdsStill = color == previous.pixels[place]
        if holdsStill, !wasRough, shown != screen.transparent {
            return PixelTarget(index: shown, shown: shown)
        }
        if holdsStill || isExact || color == .clear {
            return targetAtRest(at: place, of: surface, shown: shown)
        }
        isRough[place] = true
        let tolerance = UInt8(Float(Self.toleranceInMotion) * roughness.squareRoot())
        return PixelTarget(color: color, tolerance: tolerance, index: shown, shown: shown)
    }

    private func targetAtRest(at place: Int, of surface: Surface, shown: UInt8) -> PixelTarget {
        let color = surface.pixels[place]
        let contrast = surface.contrast(at: place)
        // A flat colour that the palette has is never dithered.
        if contrast.least == 0 || color == .clear, let index = indicesByColor[color] {
            return PixelTarget(index: index, shown: shown)
        }
        let tolerance = min(
            Self.tolerances.lowerBound * min(roughness, 1) + Float(contrast.mean) * Self.maskingShare
                * roughness,
            Self.tolerances.upperBound * roughness)
        return PixelTarget(
            color: color, tolerance: UInt8(max(tolerance + roughness - 1, 1)), index: shown, shown: shown,
            isDithered: true)
    }
}

extension Surface {
    /// By how much a pixel differs from the four next to it, in levels of 255.
    fileprivate func contrast(at place: Int) -> (least: Int, mean: Int) {
        func difference(_ step: Int) -> Int {
            pixels[place].distance(to: pixels[(place + step).clamped(to: 0...pixels.count - 1)])
        }
        let width = region.columns.count
        let differences = SIMD4(difference(-1), difference(1), difference(-width), difference(width))
        return (differences.min(), differences.wrappedSum() / 4)
    }
}
