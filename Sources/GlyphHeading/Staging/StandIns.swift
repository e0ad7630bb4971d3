import GlyphEffects
import GlyphGraphics
import GlyphSupport
import GlyphTypeset

/// The other characters that the clusters of a row show before their own, each set in the font of its cluster.
struct StandIns {
    struct StandIn {
        let character: Character
        /// From the left end of its baseline.
        let glyphs: [PlacedGlyph]
        /// In px.
        let advance: Double

        /// The factor by which it is made narrower, so that it does not run into the neighbours of a cluster.
        func squeeze(for cluster: Cluster) -> Double {
            // It is only glimpsed, so a round number, which is short to write, does well enough.
            (max(cluster.box.width, 1) * StandIns.widestShare / advance).rounded(places: 1).clamped(
                to: 0.1...1)
        }
    }

    private struct Key: Hashable {
        let alphabet: Alphabet
        let text, cluster: Int
    }

    private struct PoolKey: Hashable {
        let characters: [Character]
        let font: FontSettings
    }

    private var chosen: [Key: [StandIn]] = [:]
    private var pools: [PoolKey: [StandIn]] = [:]

    /// A stand-in may be this many times as wide as its cluster. A wider one is squeezed.
    static let widestShare = 1.1
    /// One that is narrower than this share leaves a hole in the word.
    private static let narrowestShare = 0.6
    /// With fewer to choose from, a cluster takes some that fit less well.
    private static let leastChoice = 4

    init(for plan: MotionPlan.Row, of row: Document.Row, engine: TextLayoutEngine) throws(Diagnostic) {
        guard row.piece == nil else { return }
        var ownCharacters: [CharacterKind: [Character]]?
        for phase in plan.phases {
            for unit in phase.units {
                for (alphabet, count) in unit.standInCounts {
                    let own = ownCharacters ?? CharacterKind.sorting(row.texts.map(\.string).joined())
                    ownCharacters = own
                    for index in unit.clusters {
                        let cluster = plan.layouts[unit.text].clusters[index]
                        let key = Key(alphabet: alphabet, text: unit.text, cluster: index)
                        guard !cluster.glyphs.isEmpty, count > chosen[key]?.count ?? 0 else { continue }
                        let font = row.texts[unit.text].spans[cluster.span].style.font
                        let sources = try Self.sources(for: cluster, in: alphabet, ownCharacters: own)
                        let candidates = try candidates(
                            for: cluster, from: sources, font: font, engine: engine)
                        chosen[key] = Self.draw(count, from: candidates, for: key)
                    }
                }
            }
        }
    }

    /// All that are shown, in no order.
    var characters: String { String(chosen.values.joined().map(\.character)) }

    /// None if the alphabet has nothing for the cluster, which then shows as itself.
    subscript(alphabet: Alphabet, text text: Int, cluster cluster: Int) -> [StandIn] {
        chosen[Key(alphabet: alphabet, text: text, cluster: cluster)] ?? []
    }

    /// The characters to choose from, with the preferred ones first. The text's own add nothing to its font.
    private static func sources(
        for cluster: Cluster, in alphabet: Alphabet, ownCharacters: [CharacterKind: [Character]]
    )
        throws(Diagnostic) -> [[Character]]
    {
        guard let given = alphabet.characters else {
            guard let kind = cluster.text.first.flatMap(CharacterKind.init) else { return [] }
            return [ownCharacters[kind, default: []], Array(kind.spares)]
        }
        let characters = given.filter { !$0.isWhitespace }.uniqued { $0 }
        guard (1...Limits.alphabet).contains(characters.count) else {
            throw Diagnostic(
                "the alphabet has \(characters.count.counted("character"))",
                hint: "give from 1 to \(Limits.alphabet) different ones, or auto")
        }
        try TextCheck.checkCharacters(of: given, in: "the alphabet")
        return [characters]
    }

    private mutating func candidates(
        for cluster: Cluster, from sources: [[Character]], font: FontSettings, engine: TextLayoutEngine
    ) throws(Diagnostic) -> [StandIn] {
        let width = cluster.box.width
        func fits(_ standIn: StandIn) -> Bool {
            standIn.advance >= width * Self.narrowestShare && standIn.advance <= width * Self.widestShare
        }
        var all: [StandIn] = []
        for characters in sources where all.count(where: fits) < Self.leastChoice {
            all += try pool(of: characters, font: font, engine: engine)
            all = all.uniqued(by: \.character)
            // Of an alphabet such as 01, a digit takes its own too.
            if all.count > 2 { all.removeAll { String($0.character) == cluster.text } }
        }
        let fitting = all.filter(fits)
        guard fitting.count < Self.leastChoice else { return fitting }
        return Array(
            all.sorted { abs($0.advance - width) < abs($1.advance - width) }.prefix(Self.leastChoice))
    }

    private mutating func pool(of characters: [Character], font: FontSettings, engine: TextLayoutEngine)
        throws(Diagnostic) -> [StandIn]
    {
        let key = PoolKey(characters: characters, font: font)
        if let known = pools[key] { return known }
        var pool: [StandIn] = []
        for character in characters {
            let layout = try engine.layout([TextSpan(String(character), font: font)])
            let glyphs = layout.clusters.flatMap(\.glyphs)
            if !glyphs.isEmpty {
                pool.append(StandIn(character: character, glyphs: glyphs, advance: layout.width))
            }
        }
        pools[key] = pool
        return pool
    }

    /// None comes twice until all have come.
    private static func draw(_ count: Int, from candidates: [StandIn], for key: Key) -> [StandIn] {
        guard !candidates.isEmpty else { return [] }
        let firstDraw = (key.text * Limits.clusters + key.cluster) * Limits.alphabet
        let order = candidates.indices.map { (lot: key.alphabet.noise(firstDraw + $0), index: $0) }.sorted {
            $0 < $1
        }
        return (0..<count).map { candidates[order[$0 % order.count].index] }
    }
}

extension UnitMotion {
    /// How many stand-ins each of its clusters needs, from each alphabet.
    fileprivate var standInCounts: [(alphabet: Alphabet, count: Int)] {
        var counts: [(alphabet: Alphabet, count: Int)] = []
        for alteration in alterations {
            if case .scramble(let alphabet) = alteration.kind {
                counts.append((alphabet, alteration.motions.count - 1))
            }
        }
        for layer in layers.reversed() {
            if case .standIn(let number, let alphabet) = layer.look { counts.append((alphabet, number)) }
        }
        return counts
    }
}
