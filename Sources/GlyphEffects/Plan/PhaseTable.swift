import GlyphSupport

/// What each phase of a row does with each cluster.
package struct PhaseTable {
    package enum Treatment: Equatable {
        case passesThrough
        case hidden
        /// With the index of the unit in its phase.
        case moved(unit: Int)
    }

    /// By phase, text and cluster.
    private let treatments: [[[Treatment]]]

    package init(_ row: MotionPlan.Row) {
        treatments = row.phases.map { phase in
            var table = row.layouts.map { [Treatment](repeating: .passesThrough, count: $0.clusters.count) }
            for range in phase.governed {
                for cluster in range.clusters { table[range.text][cluster] = .hidden }
            }
            for (index, unit) in phase.units.enumerated() {
                for cluster in unit.clusters { table[unit.text][cluster] = .moved(unit: index) }
            }
            return table
        }
    }

    /// The longest stretches of a range that a phase treats alike.
    package func runs(of range: TextRange, inPhase phase: Int) -> [(treatment: Treatment, range: TextRange)] {
        Array(range.clusters).runs { treatments[phase][range.text][$0] }.map { treatment, run in
            let first = run[run.startIndex]
            return (treatment, TextRange(text: range.text, clusters: first..<first + run.count))
        }
    }
}
