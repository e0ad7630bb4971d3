/// "Did you mean" for misspelt names.
package enum Suggestion {
    /// In bytes. Comparing takes quadratic time, and no name is this long.
    private static let longestWord = 100

    /// The candidates that `word` could be a slip for, nearest first. Letter case is ignored.
    package static func matches(for word: String, in candidates: [String]) -> [String] {
        let typed = Array(word.lowercased().utf8)
        guard !typed.isEmpty, typed.count <= longestWord else { return [] }
        let matches = candidates.compactMap { name in
            rank(of: Array(name.lowercased().utf8), for: typed).map { (name: name, rank: $0) }
        }
        // The sort is stable, so matches of one rank keep the order of the candidates.
        return matches.sorted { $0.rank < $1.rank }.map(\.name)
    }

    /// The candidate of which `word` is most likely a misspelling. An abbreviation is none, nor is another number.
    package static func correction(of word: String, in candidates: [String]) -> String? {
        func letters(_ name: String) -> String { name.lowercased().filter(\.isLetter) }
        return matches(for: word, in: candidates).first { candidate in
            let isLongerName = candidate.count > word.count + 1 && letters(candidate).hasPrefix(letters(word))
            return letters(candidate) != letters(word) && !isLongerName
        }
    }

    /// "did you mean 'x'?", if a candidate is near.
    package static func hint(for word: String, in candidates: [String], prefix: String = "") -> String? {
        guard let nearest = matches(for: word, in: candidates).first, nearest != word else { return nil }
        return "did you mean '\(prefix)\(nearest)'?"
    }

    /// The number of slips between the words; `nil` if too many. An abbreviation ranks after all misspellings.
    private static func rank(of candidate: [UInt8], for typed: [UInt8]) -> Int? {
        // One slip for every three letters, and never more than three.
        let mostSlips = min((typed.count + 2) / 3, 3)
        if abs(candidate.count - typed.count) <= mostSlips {
            // A word that starts differently is allowed fewer slips, or "fade" would be taken for "wave".
            let startsAlike = candidate.starts(with: typed.prefix(2))
            let allowed = startsAlike ? mostSlips : min(max(typed.count / 3, 1), mostSlips)
            let slips = editDistance(from: typed, to: candidate)
            if slips <= allowed, slips < typed.count { return slips }
        }
        let isAbbreviation = typed.count >= 3 && candidate.starts(with: typed)
        return isAbbreviation ? mostSlips + 1 : nil
    }

    /// The edits needed to turn `source` into `target`, where swapping two neighbours is one edit.
    private static func editDistance(from source: [UInt8], to target: [UInt8]) -> Int {
        // A row holds the distance from one prefix of the source to each prefix of the target.
        var rowBeforeLast: [Int] = []
        var lastRow = Array(0...target.count)
        for i in source.indices {
            var row = [i + 1]
            for j in target.indices {
                let replacing = lastRow[j] + (source[i] == target[j] ? 0 : 1)
                let deleting = lastRow[j + 1] + 1
                let inserting = row[j] + 1
                var cost = min(replacing, deleting, inserting)
                let isSwap = i > 0 && j > 0 && source[i] == target[j - 1] && source[i - 1] == target[j]
                if isSwap { cost = min(cost, rowBeforeLast[j - 1] + 1) }
                row.append(cost)
            }
            rowBeforeLast = lastRow
            lastRow = row
        }
        return lastRow[target.count]
    }
}

extension Diagnostic {
    /// "unknown effect 'bonce'; did you mean 'bounce'?", or else the choices.
    package static func unknown(_ kind: String, _ word: String, among choices: [String]) -> Diagnostic {
        Diagnostic(
            "unknown \(kind) \(word.quoted)",
            hint: Suggestion.hint(for: word, in: choices) ?? "choose \(choices.listed(with: "or"))",
            option: kind, offendingText: word)
    }
}
