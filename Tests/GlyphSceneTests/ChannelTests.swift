import Glyphcast
import TestSupport
import Testing

struct ChannelTests {
    /// From 10° to 30°, in two seconds.
    let turn = Clip.ramp(.rotation, from: Vector(10), to: Vector(30), in: 2)

    @Test(arguments: [(-5.0, 10.0), (1, 10), (2, 20), (3, 10), (4.5, 25), (5, 30), (99, 30)])
    func aCueWaitsOnItsFirstValueRepeatsAndStaysOnItsLast(time: Double, angle: Double) {
        #expect(Channel(Cue(turn, at: 1, count: 2)).value(at: time) == Vector(angle))
    }

    @Test func aCueMayStopPartOfTheWayThrough() {
        let channel = Channel(turn, count: 1.25)
        #expect(channel.end == 2.5)
        #expect(channel.closingValue == Vector(15))
    }

    @Test func anEndlessChannelNeverCloses() {
        let channel = Channel(turn, count: .infinity)
        #expect(channel.end == .infinity)
        #expect(channel.closingValue == nil)
        #expect(channel.value(at: 2001) == Vector(20))
    }

    @Test func eachCueTakesOverAtItsStart() {
        let back = Clip.ramp(.rotation, from: Vector(50), to: .zero)
        let channel = Channel(Cue(turn), [Cue(back, at: 2)])
        #expect(channel.openingValue == Vector(10))
        #expect([1, 2, 2.5].map { channel.value(at: $0).x } == [20, 50, 25])
        #expect(channel.end == 3)
        #expect(channel.closingValue == .zero)
    }

    @Test func onlyAScaleAboveOneMagnifies() {
        let mirror = Clip.ramp(.scale, from: Vector(2, 1), to: Vector(1, -3))
        let shrink = Clip.ramp(.scale, from: Vector(0.5, 0.5), to: .zero)
        #expect(Channel(mirror, count: 1).magnification == 3)
        #expect(Channel(shrink, count: 1).magnification == 1)
        #expect(Channel(turn, count: 1).magnification == 1)
    }
}
