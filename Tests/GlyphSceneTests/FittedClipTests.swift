import Glyphcast
import TestSupport
import Testing

/// A browser may show a corner 0.25 px off, and an opacity 0.02 off.
struct FittedClipTests {
    static let square = Rect(width: 34, height: 34)
    static let times = Array(stride(from: 0, through: 1.4, by: 0.004))

    func fittedClips(in node: Node) throws -> FittedClips {
        FittedClips(SceneAnalysis(try Scene(framing: node, padding: 0)))
    }

    /// The clip as a browser plays its keyframes.
    func played(_ clip: Clip, from fitted: FittedClips) -> Clip {
        let keyframes = fitted[clip].keyframes
        let duration = fitted[clip].duration
        return Clip(clip.property, Curve(duration: duration) { keyframes.value(at: $0 / duration) })
    }

    /// The farthest that a corner of the square gets from its place, under nodes listed from the outside in.
    func largestError(of played: [Node], from exact: [Node]) -> Double {
        func corners(under nodes: [Node], at time: Double) -> [Point] {
            let transform = nodes.map { $0.pose(at: .playing(time)).transform }.reduce(.identity, *)
            return Outline(Self.square).steps.map { transform.apply(to: $0.end) }
        }
        let errors = Self.times.flatMap { time in
            zip(corners(under: played, at: time), corners(under: exact, at: time)).map { ($0 - $1).length }
        }
        return errors.max() ?? .infinity
    }

    @Test(arguments: 0..<12) func nestedTransformsShareTheTolerance(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let transforms = Property.allCases.filter(\.isTransform)
        let outerClip = random.clip(of: random.pick(transforms))
        let innerClip = random.clip(of: transforms[seed % transforms.count])
        let inner = Node.box(Self.square, at: Point(20, 0)).playing(innerClip)
        var outer = Node(.group([inner])).playing(outerClip)
        outer.stillTransform = random.pick([nil, .scale(3, 3)])
        let fitted = try fittedClips(in: outer)
        let playedNodes = [
            outer.playing(played(outerClip, from: fitted)), inner.playing(played(innerClip, from: fitted)),
        ]
        #expect(largestError(of: playedNodes, from: [outer, inner]) <= 0.25)
    }

    @Test func aSharedClipIsFittedForItsMostMagnifiedUse() throws {
        var random = SeededRandom(seed: 1)
        let clip = random.clip(of: .translation)
        let small = Node.box(Self.square).playing(clip)
        var large = small
        large.stillTransform = .scale(20, 20)
        let fitted = try fittedClips(in: Node(.group([small, large, small])))
        #expect(largestError(of: [large.playing(played(clip, from: fitted))], from: [large]) <= 0.25)
    }

    /// A colour may be off by as much of its 255 levels as an opacity, and a dash by about a third of a px.
    @Test(arguments: [(Property.opacity, 0.02), (.color, 0.02 * 255), (.dashOffset, 0.35)], 0..<3)
    func fadesAndPaintsStayWithinTolerance(limit: (property: Property, error: Double), seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let exact = random.clip(of: limit.property)
        let fitted = played(exact, from: try fittedClips(in: Node.box(Self.square).playing(exact)))
        let errors = Self.times.map { (fitted.curve.value(at: $0) - exact.curve.value(at: $0)).length }
        #expect(errors.max() ?? .infinity <= limit.error)
    }

    @Test(arguments: 0..<8) func aDelayedClipIsFittedAsWellAsItsOriginal(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let original = random.clip(of: .translation)
        let delay = Double.random(in: 0.05...0.3, using: &random)
        let delayed = original.delayed(by: delay, restingUntil: original.duration + 0.5)
        #expect(delayed.duration == original.duration + 0.5)
        let fitted = played(delayed, from: try fittedClips(in: Node.box(Self.square).playing(delayed)))
        let errors = Self.times.map {
            (fitted.curve.value(at: $0) - original.curve.value(at: $0 - delay)).length
        }
        #expect(errors.max() ?? .infinity <= 0.25)
    }

    @Test func aStraightMoveNeedsOnlyItsEnds() throws {
        let slide = Clip.ramp(.translation, from: .zero, to: Vector(10, 0), in: 2)
        let fitted = try fittedClips(in: Node.box(Self.square).playing(slide))[slide]
        #expect(fitted.keyframes.map(\.time) == [0, 1])
        #expect(fitted.duration == 2)
        #expect(!fitted.isDiscrete)
    }

    @Test func aClipThatOnlyJumpsIsDiscrete() throws {
        let blink = Clip(.opacity, Curve(from: Vector(1), steps: [(time: 0.5, value: .zero)], duration: 1))
        #expect(try fittedClips(in: Node.box(Self.square).playing(blink))[blink].isDiscrete)
    }
}
