/// When the columns and the label of one change of a roll start to move, in seconds from the change's start.
struct RollTiming {
    /// How long a glyph takes to half fade, in or out.
    static let halfFaded = 0.1
    /// How long columns wait while a label slides out of their way.
    private static let labelLead = 0.2

    private let change: RollChange
    private let stagger: Double

    init(_ change: RollChange, stagger: Double) {
        self.change = change
        self.stagger = stagger
    }

    /// When the last of the old columns has half faded.
    var clearing: Double { departure(ofColumn: change.lastColumn) + Self.halfFaded }

    var slide: Double { change.labelTurn == .first ? 0 : clearing }

    func departure(ofColumn column: Int) -> Double {
        (change.labelTurn == .first ? Self.labelLead : 0) + Double(column) * stagger
    }

    func arrival(ofColumn column: Int) -> Double {
        (change.labelTurn == .between ? slide + Self.labelLead : 0) + departure(ofColumn: column)
    }
}
