import GlyphRecords
import GlyphSupport

/// Fills the fields of a countdown with the time that is left.
package struct ClockFace {
    private struct Unit {
        let name: String
        let seconds: Int
    }

    static let secondsInDay = 86400
    // For a heading that has no field of its own.
    static let textOfLastDay = "{{hours}}:{{minutes}}:{{seconds}}"
    static let textWithDays = "{{days}}d " + textOfLastDay

    private static let units = [
        Unit(name: "days", seconds: secondsInDay), Unit(name: "hours", seconds: 3600),
        Unit(name: "minutes", seconds: 60), Unit(name: "seconds", seconds: 1),
    ]

    /// Those that are shown, the largest first.
    private let units: [Unit]

    package init(fields: [Record.Field]) throws(Diagnostic) {
        let names = fields.map { $0.name.lowercased() }
        if let unknown = names.first(where: { !Self.units.map(\.name).contains($0) }) {
            throw .unknown("field", unknown, among: Self.units.map(\.name))
        }
        units = Self.units.filter { names.contains($0.name) }
    }

    /// The same two digits in every field.
    static func twoOfEach(_ digit: Int) -> Record {
        var record = Record()
        for unit in units { record.add("\(digit)\(digit)", to: unit.name) }
        return record
    }

    /// A unit that is not shown is counted in the next smaller one. All but days have two digits or more.
    package func values(secondsLeft: Int) -> Record {
        var record = Record()
        var rest = secondsLeft
        for unit in units {
            let count = rest / unit.seconds
            rest -= count * unit.seconds
            record.add(count < 10 && unit.name != "days" ? "0\(count)" : "\(count)", to: unit.name)
        }
        return record
    }
}
