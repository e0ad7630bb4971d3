/// A key that a heading has in a file, and that is not an option.
enum FileKey: String, CaseIterable {
    case text
    case formats
    case rows

    var scope: Option.Scope {
        switch self {
        case .text: .row
        case .formats, .rows: .wholeHeading
        }
    }
}
