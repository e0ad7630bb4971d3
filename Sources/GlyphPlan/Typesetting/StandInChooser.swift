import GlyphHeading
import GlyphMotionTree
import GlyphSupport
import GlyphTypeset

/// Chooses the other characters that the clusters of a row show before their own, each set in the font of its cluster.
struct StandInChooser {

    private struct PoolKey: Hashable {
        let characters: [Character]
        let font: FontSettings
    }

    private(set) var chosen: [Alphabet: [ClusterIndex: [StandIn]]] = [:]
    private var pools: [PoolKey: [StandIn]] = [:]

    /// A stand-in that is narrower than this share of its cluster leaves a hole in the word.
    private static let narrowestShare = 0.6
    /// With fewer to choose from, a cluster takes some that fit less well.
    private static let leastChoice = 4

    init(for motion: RowMotion, of row: TypesetRow) throws(Diagnostic) {
        var ownCharacters: [CharacterKind: [Character]]?
        for phase in motion.phases {
            for unit in phase.units {
                for (alphabet, count) in unit.standInCounts {
                    let own = ownCharacters ?? CharacterKind.sorting(row.styled.texts.map(\.string).joined())
                    ownCharacters = own
                    for index in unit.clusters {
                        let cluster = row.sentences[unit.text].whole.clusters[index]
                        let key = ClusterIndex(index, inText: unit.text)
                        guard !cluster.glyphs.isEmpty, count > chosen[alphabet]?[key]?.count ?? 0 else {
                            continue
                        }
                        let font = row.styled.texts[unit.text].spans[cluster.span].style.font
                        let sources = try Self.sources(for: cluster, in: alphabet, ownCharacters: own)
                        let candidates = try candidates(
                            for: cluster, from: sources, font: font, engine: row.engine)
                        chosen[alphabet, default: [:]][key] = Self.draw(
                            count, from: candidates, for: key, by: alphabet.noise)
                    }
                }
            }
        }
    }

    /// The characters to choose from, with the preferred ones first. The text's own add nothing to its font.
    private static func sources(
        for cluster: Cluster, in alphabet: Alphabet, ownCharacters: [CharacterKind: [Character]]
    ) throws(Diagnostic) -> [[Character]] {
        guard let given = alphabet.characters else {
            guard let kind = cluster.text.first.flatMap(CharacterKind.init) else { return [] }
            return [ownCharacters[kind, default: []], Array(kind.spares)]
        }
        let characters = given.filter { !$0.isWhitespace }.uniqued { $0 }
        guard (1...Limits.alphabet).contains(characters.count) else {
            throw Diagnostic(
                "the alphabet has \(characters.count.counted("character"))",
                hint: "give from 1 to \(Limits.alphabet) different ones, or auto", option: "alphabet")
        }
        try TextCheck.checkCharacters(of: given, in: "the alphabet")
        return [characters]
    }

    private mutating func candidates(
        for cluster: Cluster, from sources: [[Character]], font: FontSettings, engine: TextLayoutEngine
    ) throws(Diagnostic) -> [StandIn] {
        let width = cluster.box.width
        func fits(_ standIn: StandIn) -> Bool {
            standIn.advance >= width * Self.narrowestShare && standIn.advance <= width * StandIn.widestShare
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
                pool.append(StandIn(character, glyphs: glyphs, advance: layout.width))
            }
        }
        pools[key] = pool
        return pool
    }

    /// None comes twice until all have come.
    private static func draw(
        _ count: Int, from candidates: [StandIn], for cluster: ClusterIndex, by noise: Noise
    ) -> [StandIn] {
        guard !candidates.isEmpty else { return [] }
        let firstDraw = (cluster.text * Limits.clusters + cluster.index) * Limits.alphabet
        let order = candidates.indices.map { (lot: noise[firstDraw + $0], index: $0) }.sorted {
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

/// Characters that can stand in for each other, when a scramble is given no alphabet.
enum CharacterKind: Hashable {
    case latinCapital, latinSmall, digit
    /// A letter of any other script.
    case otherCapital, otherLetter

    /// As far as Latin Extended-B, and Latin Extended Additional, which has the letters of Vietnamese.
    private static let latinBlocks: [ClosedRange<Unicode.Scalar>] = [
        "A"..."\u{24F}", "\u{1E00}"..."\u{1EFF}",
    ]
    private static let mostOfKind = 40

    /// `nil` for punctuation, symbols and emoji, which show as themselves.
    init?(of character: Character) {
        if character.isASCII, character.isNumber {
            self = .digit
        } else if !character.isLetter {
            return nil
        } else if let first = character.unicodeScalars.first,
            Self.latinBlocks.contains(where: { $0.contains(first) })
        {
            self = character.isUppercase ? .latinCapital : .latinSmall
        } else {
            self = character.isUppercase ? .otherCapital : .otherLetter
        }
    }

    /// Characters of all widths, for a text that has too few of its own.
    var spares: String {
        switch self {
        case .latinCapital: "AEFHIJKLMNRSTWXZ"
        case .latinSmall: "aefijklmnrstwxz"
        case .digit: "0123456789"
        case .otherCapital, .otherLetter: ""
        }
    }

    /// The first different characters of each kind in a text. Capitals with no spares take in its small letters, raised.
    static func sorting(_ text: String) -> [CharacterKind: [Character]] {
        var sorted: [CharacterKind: [Character]] = [:]
        for character in text.uniqued(by: { $0 }) {
            guard let kind = CharacterKind(of: character), sorted[kind, default: []].count < mostOfKind else {
                continue
            }
            sorted[kind, default: []].append(character)
        }
        if let capitals = sorted[.otherCapital] {
            let raised = sorted[.otherLetter, default: []].flatMap { $0.uppercased() }.filter(\.isUppercase)
            sorted[.otherCapital] = (capitals + raised).uniqued { $0 }
        }
        return sorted
    }
}
