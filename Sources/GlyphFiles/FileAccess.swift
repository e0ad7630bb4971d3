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
        // The final slash keeps "/fonts-old" from passing as a part of "/fonts".
        let folderWithSlash = Path.join(Folder.realPath(of: folder), "")
        let realPath = Folder.realPath(of: try File.checked(path))
        // Strings that differ only in how an accent is composed are equal, but they name different folders.
        let liesInside = realPath.utf8.starts(with: folderWithSlash.utf8)
        // A link that leads nowhere seems to lie inside. Any other answer for it would tell what is missing outside.
        let exists = File.Status(of: path) != nil
        guard liesInside, exists else { throw refusal }
    }
}
