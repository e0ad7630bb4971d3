import GlyphSupport

/// Finds a number such as 1,000 that the commas of a list in brackets have cut into several items.
enum SplitNumber {
    /// An item of the list.
    struct Item {
        let value: YAML
        /// Where it ends, if it has no quotes.
        let plainEnd: SourceLocation?
    }

    /// The first such number, as it was typed.
    static func first(in items: [Item]) -> String? {
        let runs = unspacedRuns(in: items)
        // Whoever puts a space after some commas means something else by the others, as in [1,5, 2,5].
        let spacesSomeCommas = runs.count > 1
        let suspects = runs.filter { run in
            hasCommaBetweenDigits(run) && (spacesSomeCommas || looksGrouped(run))
        }
        return suspects.first?.joined(separator: ",")
    }

    /// The texts of the items, grouped where nothing but a comma stands between them.
    private static func unspacedRuns(in items: [Item]) -> [[String]] {
        var runs: [[String]] = []
        var previousEnd: SourceLocation?
        for item in items {
            defer { previousEnd = item.plainEnd }
            guard item.plainEnd != nil, case .scalar(let text) = item.value.content else { continue }
            let start = item.value.location
            if let previousEnd, previousEnd.line == start.line, previousEnd.column + 1 == start.column {
                runs[runs.count - 1].append(text)
            } else {
                runs.append([text])
            }
        }
        return runs
    }

    private static func hasCommaBetweenDigits(_ run: [String]) -> Bool {
        zip(run, run.dropFirst()).contains { before, after in
            before.last?.isNumber == true && after.first?.isNumber == true
        }
    }

    /// Whether the parts read better as groups of thousands than as a list, as 100,200,300 does not.
    private static func looksGrouped(_ run: [String]) -> Bool {
        let groups = run.dropFirst().map { $0.prefix(while: \.isNumber) }
        // Nobody writes an item such as 000 or 050, unless the items before it are padded too.
        let hasPaddedGroup = groups.contains { group in group.count == 3 && group.first == "0" }
        if hasPaddedGroup, run[0].first != "0" { return true }
        let leadingDigitCount = run[0].reversed().prefix(while: \.isNumber).count
        let isBareTriple = leadingDigitCount == 3 && run.allSatisfy { $0.count == 3 }
        guard (1...3).contains(leadingDigitCount), !isBareTriple else { return false }
        return groups.allSatisfy { $0.count == 3 }
    }
}
