import CGlyphFriBidi

/// The Unicode bidirectional algorithm for one paragraph, whose first strong character sets its direction.
struct Bidi {
    let isRightToLeft: Bool
    /// One for each scalar. An odd level runs right to left.
    let levels: [FriBidiLevel]
    /// Empty if the paragraph is plainly left to right.
    private let types: [FriBidiCharType]

    init(_ scalars: [Unicode.Scalar]) {
        var levels = [FriBidiLevel](repeating: 0, count: scalars.count)
        // Nothing below the Hebrew block runs right to left or changes direction.
        let firstHebrew: Unicode.Scalar = "\u{590}"
        guard scalars.contains(where: { $0 >= firstHebrew }) else {
            isRightToLeft = false
            self.levels = levels
            types = []
            return
        }
        let text = scalars.map(\.value)
        let count = FriBidiStrIndex(scalars.count)
        var types = [FriBidiCharType](repeating: FriBidiCharType(0), count: scalars.count)
        var brackets = [FriBidiBracketType](repeating: 0, count: scalars.count)
        var direction = glyph_paragraph_automatic
        fribidi_get_bidi_types(text, count, &types)
        fribidi_get_bracket_types(text, count, types, &brackets)
        // It fails only when memory runs out, and the levels then stay left to right.
        _ = fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, &levels)
        isRightToLeft = direction == glyph_paragraph_right_to_left
        self.levels = levels
        self.types = types
    }

    /// The order, left to right, of the pieces of one line, each given by the index of its first scalar.
    func visualOrder(of starts: [Int]) -> [Int] {
        guard !types.isEmpty, !starts.isEmpty else { return Array(starts.indices) }
        var lineLevels = starts.map { levels[$0] }
        var order = starts.indices.map(FriBidiStrIndex.init)
        let direction = isRightToLeft ? glyph_paragraph_right_to_left : glyph_paragraph_left_to_right
        let lineTypes = starts.map { types[$0] }
        let noFlags: FriBidiFlags = 0
        let count = FriBidiStrIndex(starts.count)
        _ = fribidi_reorder_line(noFlags, lineTypes, count, 0, direction, &lineLevels, nil, &order)
        return order.map(Int.init)
    }
}

extension String {
    /// Whether any of it runs from right to left, or is a control that may make it so.
    package var hasRightToLeftText: Bool {
        let scalars = Array(unicodeScalars)
        let controls = "\u{202B}\u{202E}\u{2067}".unicodeScalars
        return scalars.contains(where: controls.contains) || Bidi(scalars).levels.contains { $0 != 0 }
    }
}
