import GlyphGraphics
import GlyphPixels
import GlyphPlatform
import GlyphScene
import GlyphSupport

/// A Gaussian blur, as three box blurs each way, and then a shift. Its cost does not grow with σ.
struct Blur: Hashable, Sendable {
    /// In pixels, along each axis.
    let sigma: Point
    var shift = Point.zero

    /// A wide blur leaves no detail, so it is worked out on a smaller copy, in which σ is at least this.
    private static let leastShrunkSigma = 4.0
    private static let mostShrinkage = 256.0
    /// The most pixels by which a blur is taken to spread.
    private static let widestReach = 4096.0
    /// Each of the three passes takes a share of one more pixel, and a shift does so too.
    private static let fringe = 4

    /// How many pixels each way make one of the smaller copy.
    var shrinkage: Int { Int(max(min(min(sigma.x, sigma.y) / Self.leastShrunkSigma, Self.mostShrinkage), 1)) }

    private var reach: Int {
        Int(min(Node.blurReach * max(sigma.x, sigma.y), Self.widestReach)) + Self.fringe
    }

    private var wholeShift: SIMD2<Int> {
        SIMD2(Int(shift.x.clamped(to: -1e9...1e9)), Int(shift.y.clamped(to: -1e9...1e9)))
    }

    /// The pixels that ink in a region reaches.
    func spread(of ink: Region) -> Region { ink.outset(by: reach).offset(by: wholeShift) }

    /// The pixels whose ink reaches an area.
    func source(of area: Region) -> Region { area.outset(by: reach).offset(by: 0 &- wholeShift) }

    /// The part of the smaller copy that it takes to give an area of the result.
    func workArea(for area: Region, ink: Region) -> Region {
        source(of: area).intersection(ink.outset(by: reach)).shrunk(by: shrinkage).outset(by: 1)
    }

    /// An area of the blurred surface.
    func apply(to surface: Surface, in area: Region) -> Surface {
        let channels = (0..<4).map { apply(toChannel: $0, of: surface, in: area).levels }
        var result = Surface(area)
        result.pixels.withUnsafeMutableBufferPointer { pixels in
            for (channel, levels) in channels.enumerated() {
                levels.withUnsafeBufferPointer { levels in
                    channels[Self.alpha].withUnsafeBufferPointer { alphas in
                        // Rounding must not leave a colour above its alpha.
                        for index in 0..<pixels.count {
                            pixels[index].bits |= UInt32(min(levels[index], alphas[index])) &<< (8 &* channel)
                        }
                    }
                }
            }
        }
        return result
    }

    /// An area of the blurred alpha of a surface.
    func apply(toAlphaOf surface: Surface, in area: Region) -> Coverage {
        apply(toChannel: Self.alpha, of: surface, in: area)
    }

    private static let alpha = 3

    private func apply(toChannel channel: Int, of surface: Surface, in area: Region) -> Coverage {
        let factor = shrinkage
        let workArea = workArea(for: area, ink: surface.region)
        guard !workArea.isEmpty else { return Coverage(area) }
        // Shrinking and enlarging blur a little too: between them, by a variance of a quarter of a small pixel.
        func variance(_ sigma: Double) -> Double {
            factor == 1 ? sigma * sigma : pow(sigma / Double(factor), 2) - 0.25
        }
        var plane = Plane(channel: channel, of: surface, shrunkBy: factor, in: workArea)
        plane.blur(varianceX: variance(sigma.x), varianceY: variance(sigma.y))
        return plane.enlarged(by: factor, shiftedBy: shift, in: area)
    }
}

extension Plane {
    /// A smaller variance changes no pixel.
    private static let leastVariance = 0.0025

    fileprivate mutating func blur(varianceX: Double, varianceY: Double) {
        if varianceY > Self.leastVariance { blurColumns(variance: varianceY) }
        guard varianceX > Self.leastVariance else { return }
        self = transposed
        blurColumns(variance: varianceX)
        self = transposed
    }

    /// All columns are blurred side by side, which the compiler does with vectors.
    private mutating func blurColumns(variance: Double) {
        let width = region.columns.count
        let height = region.rows.count
        let box = BlurBox(variance: variance / 3, lineLength: height)
        // Two rows are added: a row of zeros, which stands for any row outside the plane, and a row of running sums.
        var input = values + repeatElement(0, count: 2 * width)
        var output = input
        for _ in 0..<3 {
            input.withUnsafeMutableBufferPointer { input in
                output.withUnsafeMutableBufferPointer { output in
                    guard let input = input.baseAddress, let output = output.baseAddress else { return }
                    func row(_ y: Int) -> UnsafeMutablePointer<Float> {
                        input + (y >= 0 && y < height ? y : height) * width
                    }
                    let sums = input + (height + 1) * width
                    sums.update(repeating: 0, count: width)
                    for y in 0..<box.radius {
                        let entering = row(y)
                        for x in 0..<width { sums[x] += entering[x] }
                    }
                    for y in 0..<height {
                        let leaving = row(y - box.radius - 1)
                        let entering = row(y + box.radius)
                        let next = row(y + box.radius + 1)
                        let result = output + y * width
                        for x in 0..<width {
                            sums[x] += entering[x] - leaving[x]
                            result[x] = (sums[x] + (leaving[x] + next[x]) * box.edgeShare) * box.weight
                        }
                    }
                }
            }
            swap(&input, &output)
        }
        input.removeLast(2 * width)
        values = input
    }
}

/// A box filter that takes whole pixels on each side, and a share of one more, so as to have an exact variance.
private struct BlurBox {
    /// The whole pixels on each side.
    let radius: Int
    let edgeShare: Float
    /// What turns the box's sum into its mean.
    let weight: Float

    init(variance: Double, lineLength: Int) {
        // A box of r whole pixels on each side has the variance r(r + 1) / 3.
        let whole = ((12 * variance + 1).squareRoot() / 2 - 0.5).rounded(.down)
        let width = 2 * whole + 1
        let missingVariance = variance - whole * (whole + 1) / 3
        let share = width * missingVariance / (2 * ((whole + 1) * (whole + 1) - variance))
        radius = Int(min(whole, Double(lineLength)))
        edgeShare = Float(share)
        weight = Float(1 / (width + 2 * share))
    }
}
