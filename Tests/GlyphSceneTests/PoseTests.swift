import Glyphcast
import TestSupport
import Testing

struct PoseTests {
    let square = Node.box(Rect(width: 10, height: 10), at: Point(100, 50))
    let slide = Clip.ramp(.translation, from: .zero, to: Vector(10, 0))
    let fadeOut = Clip.ramp(.opacity, from: Vector(1), to: .zero)

    @Test func theStillPoseIgnoresTheTimeline() {
        var node = square.playing(.ramp(.translation, from: Vector(5, 5), to: .zero), fadeOut)
        node.opacity = 0.3
        #expect(node.pose(at: .still).transform == .translation(Point(100, 50)))
        #expect(node.pose(at: .still).opacity == 0.3)
    }

    @Test func theFirstChannelIsTheOutermost() {
        let double = Clip(.scale, Curve(Vector(2, 2), for: 1))
        #expect(
            square.playing(slide, double).pose(at: .playing(1)).transform.apply(to: Point(1, 0))
                == Point(112, 50))
        #expect(
            square.playing(double, slide).pose(at: .playing(1)).transform.apply(to: Point(1, 0))
                == Point(122, 50))
    }

    @Test func aStillTransformTurnsTheMotionButNotThePosition() {
        var node = square.playing(slide)
        node.stillTransform = .rotation(degrees: 90)
        let origin = node.pose(at: .playing(1)).transform.apply(to: .zero)
        #expect((origin - Point(100, 60)).length < 1e-9)
    }

    @Test(arguments: [(0.5, 102.5), (-0.25, 110), (2, 100)])
    func aDelayShiftsTheChannelsTime(delay: Double, x: Double) {
        #expect(square.playing(slide, delay: delay).pose(at: .playing(0.75)).transform.e == x)
    }

    @Test func animatedOpacityReplacesTheStillOne() {
        var node = square.playing(fadeOut)
        node.opacity = 0.5
        #expect(node.pose(at: .playing(0.25)).opacity == 0.75)
    }

    @Test func opacityStaysBetweenZeroAndOne() {
        let node = square.playing(.ramp(.opacity, from: Vector(-1), to: Vector(2)))
        #expect(node.pose(at: .playing(0)).opacity == 0)
        #expect(node.pose(at: .playing(1)).opacity == 1)
    }

    @Test func reducedMotionPlaysOnlyItsOwnChannel() {
        var node = square.playing(slide, fadeOut, delay: 0.25)
        let swap = Curve(from: Vector(1), steps: [(time: 0.5, value: .zero)], duration: 1)
        node.reducedMotionOpacity = Channel(Clip(.opacity, swap), count: 1)
        #expect(node.pose(at: .reduced(0.49)).opacity == 1)
        #expect(node.pose(at: .reduced(0.51)).opacity == 0)
        #expect(node.pose(at: .reduced(0.49)).transform == .translation(Point(100, 50)))
    }
}
