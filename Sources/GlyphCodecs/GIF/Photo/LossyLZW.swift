import GlyphPixels

/// Picks the indices of a patch so that LZW packs them well, and no pixel is further from its colour than it may be.
///
/// It keeps the string table that giflib's encoder will build, and at each step takes the longest string that fits.
/// What a pixel is off by is made up for by its neighbours, so a smooth area keeps its mean colour and has no bands.
struct LossyLZW {
    /// What one pixel may become.
    struct PixelTarget {
        /// The colour that is wanted, if the pixel has a choice.
        var color = Pixel.clear
        /// How far off it may be, in levels of 255. With 0, it must be `index`.
        var tolerance: UInt8 = 0
        var index: UInt8
        /// The index that it has now, which the transparent one keeps.
        var shown: UInt8
        /// Whether its neighbours make up for its error.
        var isDithered = false
    }

    /// A string of the table that fits the pixels from some start.
    private struct Match {
        var code: Int
        /// The pixel after its last.
        var end: Int
        /// What its last pixel hands on to the next.
        var carry: Shade
        /// The sum of its squared errors.
        var error: Float = 0
    }

    /// The shares of a pixel's error that go to its right and to the row below. Some is dropped, or errors would pile
    /// up where the palette has no colour to make up for them.
    private static let shareToRight: Float = 0.45
    private static let shareBelow: Float = 0.45

    private let finder: ShadeFinder
    private let transparent: UInt8

    private var table: StringTable
    private var targets: [PixelTarget] = []
    private var width = 0
    /// For each column, the error that the row above hands down.
    private var errorsFromAbove: [Shade] = []
    private var best = Match(code: 0, end: 0, carry: .zero)
    /// How many codes the last patch takes.
    private(set) var codeCount = 0

    init(palette: Palette) {
        finder = ShadeFinder(palette.colors.map(Shade.init))
        transparent = palette.transparent
        table = StringTable(codeSize: GIFWriter.codeSize(forColors: palette.colors.count))
    }

    mutating func choose(_ targets: [PixelTarget], width: Int) -> [UInt8] {
        self.targets = targets
        defer { self.targets = [] }
        self.width = width
        errorsFromAbove = Array(repeating: .zero, count: width)
        table.empty()
        codeCount = 0

        var chosen = [UInt8](repeating: transparent, count: targets.count)
        var previousCode: Int?
        var start = 0
        var carry = Shade.zero
        while start < targets.count {
            let first = firstIndex(at: start, carry: carry)
            chosen[start] = first
            let code = continuing(previousCode, with: first)
            carry = settle(first, at: start, carry: carry)
            best = Match(code: code, end: start + 1, carry: carry)
            lengthen(best)

            table.spell(best.code, endingAt: best.end, from: start + 1, into: &chosen)
            for place in start + 1..<best.end { carry = settle(chosen[place], at: place, carry: carry) }
            previousCode = best.code
            start = best.end
        }
        return chosen
    }

    /// Does what the encoder does on reading an index, and returns the code of the string that it then holds.
    private mutating func continuing(_ code: Int?, with index: UInt8) -> Int {
        guard let code else { return Int(index) }
        if let longer = table.code(of: code, followedBy: index) { return longer }
        codeCount += 1
        if table.nextCode >= LZWPacker.codeLimit { table.empty() } else { table.add(code, followedBy: index) }
        return Int(index)
    }

    private func firstIndex(at place: Int, carry: Shade) -> UInt8 {
        let target = targets[place]
        guard target.tolerance > 0 else { return target.index == target.shown ? transparent : target.index }
        let aim = aim(of: target, at: place, carry: carry)
        if target.shown != transparent, Self.isWithin(target, error: aim - finder.shades[Int(target.shown)]) {
            return transparent
        }
        return finder.nearest(to: aim)
    }

    /// Follows every longer string that fits, and keeps the longest in `best`.
    private mutating func lengthen(_ start: Match) {
        var match = start
        while match.end < targets.count, targets[match.end].tolerance == 0 {
            let target = targets[match.end]
            // A pixel that stays as it is may be transparent, or be drawn again.
            let kept =
                target.index == target.shown ? table.code(of: match.code, followedBy: transparent) : nil
            let drawn =
                target.index == transparent ? nil : table.code(of: match.code, followedBy: target.index)
            guard let next = kept ?? drawn else { break }
            match = Match(code: next, end: match.end + 1, carry: .zero, error: match.error)
            if kept != nil, let drawn {
                lengthen(Match(code: drawn, end: match.end, carry: .zero, error: match.error))
            }
        }
        if match.end > best.end || (match.end == best.end && match.error < best.error) { best = match }
        guard match.end < targets.count, targets[match.end].tolerance > 0 else { return }

        let target = targets[match.end]
        let aim = aim(of: target, at: match.end, carry: match.carry)
        var child = table.firstChild(of: match.code)
        while let code = child {
            child = table.nextSibling(of: code)
            let index = table.lastIndex(of: code)
            let seen = index == transparent ? target.shown : index
            guard seen != transparent else { continue }
            let error = aim - finder.shades[Int(seen)]
            guard Self.isWithin(target, error: error) else { continue }
            let carry = target.isDithered ? error * Self.shareToRight : .zero
            lengthen(
                Match(code: code, end: match.end + 1, carry: carry, error: match.error + error.squaredLength))
        }
    }

    /// Hands a pixel's error down, and returns what goes to its right.
    private mutating func settle(_ index: UInt8, at place: Int, carry: Shade) -> Shade {
        let target = targets[place]
        var error = Shade.zero
        if target.isDithered {
            let seen = index == transparent ? target.shown : index
            error = aim(of: target, at: place, carry: carry) - finder.shades[Int(seen)]
        }
        errorsFromAbove[place % width] = error * Self.shareBelow
        return error * Self.shareToRight
    }

    private func aim(of target: PixelTarget, at place: Int, carry: Shade) -> Shade {
        target.isDithered ? Shade(target.color) + carry + errorsFromAbove[place % width] : Shade(target.color)
    }

    private static func isWithin(_ target: PixelTarget, error: Shade) -> Bool {
        error.squaredLength <= Float(target.tolerance) * Float(target.tolerance)
    }
}

/// The strings of indices that an LZW encoder has learnt, as a tree. Each is an earlier one, followed by one index.
struct StringTable {
    private struct Entry {
        var parent: UInt16 = 0
        /// Of the strings that are one longer; 0 if there is none.
        var firstChild: UInt16 = 0
        var nextSibling: UInt16 = 0
        var lastIndex: UInt8 = 0
    }

    private static let capacity = 4096

    private let codeSize: Int
    private var entries = [Entry](repeating: Entry(), count: capacity)
    /// By a string's code and one more index, the code of the longer string, or 0.
    private var longer: [UInt16]
    private(set) var nextCode: Int

    /// - Parameter codeSize: The bits in an index.
    init(codeSize: Int) {
        self.codeSize = codeSize
        longer = Array(repeating: 0, count: Self.capacity << codeSize)
        nextCode = (1 << codeSize) + 2
    }

    /// The codes below this are the single indices, "clear" and "end".
    private var firstCode: Int { (1 << codeSize) + 2 }

    mutating func empty() {
        for entry in entries[firstCode..<nextCode] { longer[slot(Int(entry.parent), entry.lastIndex)] = 0 }
        for code in 0..<firstCode { entries[code].firstChild = 0 }
        nextCode = firstCode
    }

    mutating func add(_ code: Int, followedBy index: UInt8) {
        entries[nextCode] = Entry(
            parent: UInt16(code), nextSibling: entries[code].firstChild, lastIndex: index)
        entries[code].firstChild = UInt16(nextCode)
        longer[slot(code, index)] = UInt16(nextCode)
        nextCode += 1
    }

    func code(of code: Int, followedBy index: UInt8) -> Int? { Self.present(longer[slot(code, index)]) }
    func firstChild(of code: Int) -> Int? { Self.present(entries[code].firstChild) }
    func nextSibling(of code: Int) -> Int? { Self.present(entries[code].nextSibling) }
    func lastIndex(of code: Int) -> UInt8 { entries[code].lastIndex }

    /// Writes the end of a string into some places of `indices`.
    func spell(_ code: Int, endingAt end: Int, from start: Int, into indices: inout [UInt8]) {
        var code = code
        for place in (start..<end).reversed() {
            indices[place] = entries[code].lastIndex
            code = Int(entries[code].parent)
        }
    }

    private func slot(_ code: Int, _ index: UInt8) -> Int { code &<< codeSize | Int(index) }

    private static func present(_ code: UInt16) -> Int? { code == 0 ? nil : Int(code) }
}
