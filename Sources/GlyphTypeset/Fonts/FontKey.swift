extension String {
    /// A font name as it is compared: without letter case, spaces or hyphens.
    package var fontKey: String { lowercased().filter { $0 != " " && $0 != "-" } }
}
