/// "Did you mean" for misspelt names.
package enum Suggestion {
    /// The candidates that `word` could be a slip for, nearest first. Letter case is ignored.
    package static func matches(for word: String, in candidates: [String]) -> [String] {
        let typed = Array(word.lowercased().utf8)
        guard !typed.isEmpty, typed.count <= 100 else { return [] }
        let reach = min((typed.count + 2) / 3, 3)
        let ranked = candidates.enumerated().compactMap { order, candidate -> (Int, Int)? in
            let known = Array(candidate.lowercased().utf8)
            let distance = abs(known.count - typed.count) > reach ? .max : editDistance(typed, known)
            // A word that starts otherwise is allowed fewer slips, or "fade" would be taken for "wave".
            let allowed = known.starts(with: typed.prefix(2)) ? reach : min(max(typed.count / 3, 1), reach)
            if distance <= allowed, distance < typed.count { return (distance, order) }
            return typed.count >= 3 && known.starts(with: typed) ? (reach + 1, order) : nil
        }
        return ranked.sorted(by: <).map { candidates[$0.1] }
    }

    /// "did you mean 'x'?", if a candidate is near.
    package static func hint(for word: String, in candidates: [String], prefix: String = "") -> String? {
        matches(for: word, in: candidates).first.flatMap { $0 == word ? nil : $0 }.map {
            "did you mean '\(prefix)\($0)'?"
        }
    }

    /// Edits needed to turn `a` into `b`, where swapping two neighbours is one edit.
    private static func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
        var rows = (older: [Int](), last: Array(0...b.count))
        for i in a.indices {
            var row = [i + 1]
            for j in b.indices {
                var cost = min(rows.last[j] + (a[i] == b[j] ? 0 : 1), rows.last[j + 1] + 1, row[j] + 1)
                if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] {
                    cost = min(cost, rows.older[j - 1] + 1)
                }
                row.append(cost)
            }
            rows = (rows.last, row)
        }
        return rows.last[b.count]
    }
}

extension Diagnostic {
    /// "unknown effect 'bonce'; did you mean 'bounce'?", or else the choices.
    package static func unknown(_ kind: String, _ word: String, among choices: [String]) -> Diagnostic {
        Diagnostic(
            "unknown \(kind) \(word.quoted)",
            hint: Suggestion.hint(for: word, in: choices) ?? "choose \(choices.listed(with: "or"))")
    }
}
