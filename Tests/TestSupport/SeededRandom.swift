/// A generator that gives the same numbers for the same seed, so that a failed property test can be run again.
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(seed) &* 0x9E37_79B9_7F4A_7C15 &+ 1 }

    package mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        let mixed = (state ^ state >> 33) &* 0xFF51_AFD7_ED55_8CCD
        return mixed ^ mixed >> 33
    }

    package mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
    package mutating func integer(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &self) }
    package mutating func pick<Item>(_ items: [Item]) -> Item { items[integer(0...items.count - 1)] }
}
