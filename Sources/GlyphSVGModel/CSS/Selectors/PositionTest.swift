/// A pseudo-class that picks elements by their place among their siblings, such as `:nth-child(2n+1)`.
package struct PositionTest {
    /// The places `step × n + first`, for every whole n from 0. Places count from 1.
    struct Progression {
        let step: Int
        let first: Int

        static let onlyFirst = Progression(step: 0, first: 1)

        /// Reads "2n+1", "odd" or "3".
        static func parse(_ tokens: [Token]) -> Progression? {
            let text = tokens.words.map(\.spelling).joined().asciiLowercased
            if text == "odd" { return Progression(step: 2, first: 1) }
            if text == "even" { return Progression(step: 2, first: 0) }
            let parts = text.split(separator: "n", omittingEmptySubsequences: false)
            guard parts.count == 2 else { return integer(text[...]).map { Progression(step: 0, first: $0) } }
            guard let step = coefficient(parts[0]) else { return nil }
            guard let first = parts[1].isEmpty ? 0 : integer(parts[1]) else { return nil }
            return Progression(step: step, first: first)
        }

        func contains(_ place: Int) -> Bool {
            let distance = place - first
            if step == 0 { return distance == 0 }
            return distance % step == 0 && distance / step >= 0
        }

        private static func coefficient(_ text: Substring) -> Int? {
            switch text {
            case "", "+": 1
            case "-": -1
            default: integer(text)
            }
        }

        /// Only 32 bits are accepted, so that arithmetic on the result cannot overflow.
        private static func integer(_ text: Substring) -> Int? { Int32(text).map { Int($0) } }
    }

    let places: Progression
    let countsFromEnd: Bool
    /// Whether only siblings with the element's own name are counted.
    let countsOwnType: Bool

    init(pseudoClass name: String, places: Progression) {
        self.places = places
        countsFromEnd = name.hasPrefix("last") || name.hasPrefix("nth-last")
        countsOwnType = name.hasSuffix("of-type")
    }
}
