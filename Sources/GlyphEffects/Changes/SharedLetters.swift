import GlyphGraphics
import GlyphSupport

/// The letters that two texts share, with ways from their old places to their new ones on which none meets another.
struct SharedLetters {
    /// Letters that keep their order can travel side by side. Others must pass above them or below.
    enum Lane: CaseIterable {
        case straight, above, below
    }

    struct Route {
        let oldPlace: Int
        let lane: Lane
    }

    /// By the place of a unit in the new text. A letter for which no lane is left has none.
    private(set) var routes: [Int: Route] = [:]

    /// A letter is paired only with so many of its twins, the nearest, so that cost grows in step with the text.
    private static let mostTwins = 16

    /// A letter stays on its line.
    init(from old: SplitText, to new: SplitText) {
        let oldLines = Self.lines(of: old)
        for (line, places) in Self.lines(of: new) {
            var oldPlaces = oldLines[line] ?? []
            var newPlaces = places
            for lane in Lane.allCases {
                let pairs = Self.mostPairsInOrder(
                    oldPlaces.map { old.units[$0].glyphs.map(\.glyph) },
                    newPlaces.map { new.units[$0].glyphs.map(\.glyph) })
                for pair in pairs {
                    routes[newPlaces[pair.new]] = Route(oldPlace: oldPlaces[pair.old], lane: lane)
                }
                let taken = Set(pairs.map { oldPlaces[$0.old] })
                oldPlaces.removeAll(where: taken.contains)
                newPlaces.removeAll { routes[$0] != nil }
            }
        }
    }

    /// For each line, the places of its units that have ink, from left to right.
    private static func lines(of text: SplitText) -> [Int: [Int]] {
        let units = text.units
        let inked = units.indices.filter { units[$0].hasInk }.sorted {
            units[$0].box.minX < units[$1].box.minX
        }
        return Dictionary(grouping: inked) { units[$0].line }
    }

    /// A longest common subsequence, by the method of Hunt and Szymanski.
    private static func mostPairsInOrder(_ old: [[Glyph]], _ new: [[Glyph]]) -> [(old: Int, new: Int)] {
        let twins = Dictionary(grouping: old.indices) { old[$0] }
        var links: [(old: Int, new: Int, previous: Int?)] = []
        // For each length, the link that ends a chain of that length soonest in the old text.
        var ends: [Int] = []
        for (index, glyphs) in new.enumerated() {
            let all = twins[glyphs] ?? []
            let nearest = all.partitionPoint { $0 * new.count >= index * old.count }
            for twin in all.dropFirst(max(nearest - mostTwins / 2, 0)).prefix(mostTwins).reversed() {
                let length = ends.partitionPoint { links[$0].old >= twin }
                if length < ends.count, links[ends[length]].old == twin { continue }
                links.append((twin, index, length > 0 ? ends[length - 1] : nil))
                if length == ends.count {
                    ends.append(links.count - 1)
                } else {
                    ends[length] = links.count - 1
                }
            }
        }
        guard let last = ends.last else { return [] }
        return sequence(first: last) { links[$0].previous }.map { (links[$0].old, links[$0].new) }
    }
}
