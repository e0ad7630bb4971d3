import GlyphSupport

/// Which of the user's files a job may read. Installed and built-in fonts are always allowed.
package enum FileAccess: Sendable {
    case anywhere
    case nowhere
    /// Only files that really lie in this folder, however deep, once links are followed.
    case within(folder: String)

    /// Refuses a path that is out of bounds, without saying whether there is such a file.
    func check(_ path: String) throws(Diagnostic) {
        if case .anywhere = self { return }
        let refusal = Diagnostic("\(path.quoted) is not among the files that may be read")
        guard case .within(let folder) = self else { throw refusal }
        let liesInside = Folder.contains(try File.checked(path), in: folder)
        // A link that leads nowhere seems to lie inside. Any other answer for it would tell what is missing outside.
        let exists = File.Status(of: path) != nil
        guard liesInside, exists else { throw refusal }
    }
}
