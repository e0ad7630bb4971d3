extension Int {
    /// A count of bytes in MB, rounded down.
    var wholeMegabytes: Int { self / (1024 * 1024) }
}
