/// A file that Glyphcast made and no longer needs. A ``FileTransaction`` removes it.
package struct PlannedRemoval: Sendable {
    package let path: String
    let status: File.Status

    /// `nil` unless there is a regular file at `path`, and `isOurs` accepts its bytes. A link is never ours.
    package init?(_ path: String, if isOurs: ([UInt8]) -> Bool) {
        guard let status = File.Status(of: path, followingLinks: false), status.isRegularFile,
            let bytes = File.contents(ofRegularFile: path), isOurs(bytes)
        else { return nil }
        self.path = path
        self.status = status
    }

    /// Whether nobody has changed or replaced the file since it was looked at.
    var isUntouched: Bool { File.Status(of: path, followingLinks: false)?.stamp == status.stamp }
}
