import GlyphSupport

/// What there is to say of the rows of a sheet. What holds for several is said once, with their numbers.
struct RowReports {
    private struct Report: Hashable {
        let diagnostic: Diagnostic
        /// Whether the message goes on from the row's name, as "has no 'id'" does.
        let continuesName: Bool
    }

    private let path: String
    private var rowsByReport: [Report: [Int]] = [:]

    private static let mostRowsListed = 20

    init(path: String) { self.path = path }

    var rowCount: Int { Set(rowsByReport.values.joined()).count }

    /// - Parameter fault: Its message goes on from the row's name.
    mutating func add(faultInCells fault: Diagnostic, ofRow row: Int) {
        rowsByReport[Report(diagnostic: fault, continuesName: true), default: []].append(row)
    }

    mutating func add(_ diagnostic: Diagnostic, forRow row: Int) {
        rowsByReport[Report(diagnostic: diagnostic, continuesName: false), default: []].append(row)
    }

    /// In the order of their first rows.
    var diagnostics: [Diagnostic] {
        let reports = rowsByReport.sorted {
            ($0.value[0], $0.key.diagnostic.message) < ($1.value[0], $1.key.diagnostic.message)
        }
        return reports.map { report, rows in
            let numbers = rows.map(String.init).listed(atMost: Self.mostRowsListed)
            var diagnostic = report.diagnostic
            if report.continuesName {
                let subject = rows.count == 1 ? "row" : "each of rows"
                diagnostic.message = "\(subject) \(numbers) of \(path.quoted) \(diagnostic.message)"
            } else {
                diagnostic.message =
                    "\(rows.count == 1 ? "row" : "rows") \(numbers) of \(path.quoted): \(diagnostic.message)"
            }
            return diagnostic
        }
    }
}
