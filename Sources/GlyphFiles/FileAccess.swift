import GlyphSupport

/// Which of the user's files a job may read. Installed and built-in fonts are always allowed.
package enum FileAccess: Sendable {
    case anywhere
    /// Only files that really lie in this folder, however deep, once links are followed.
    case within(folder: String)

    /// Refuses a path that is out of bounds, without saying whether there is such a file.
    func check(_ path: String) throws(Diagnostic) {
        guard case .within(let folder) = self else { return }
        // The final slash keeps "/fonts-old" from passing as a part of "/fonts".
        let folderWithSlash = Path.join(Folder.realPath(of: folder), "")
        let realPath = Folder.realPath(of: try File.checked(path))
        guard realPath.hasPrefix(folderWithSlash) else {
            throw Diagnostic("\(path.quoted) is not among the files that may be read")
        }
    }
}
