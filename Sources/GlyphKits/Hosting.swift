import GlyphFiles
import GlyphSupport

/// Where a page will find the files of a kit.
package struct Hosting: Sendable {
    let base: Address?
    /// The files' folder as the user spelt it, which serves when there is no base URL.
    private let folder: String

    package init(baseURL: String?, folder: String) throws(Diagnostic) {
        base = try baseURL.map { url throws(Diagnostic) in try Address(url, for: Address.baseURLName) }
        if let base, !base.isFolder {
            throw Diagnostic(
                "pages and mail clients cannot load pictures from \(base.text.quoted), as a name cannot follow ? or #",
                hint: "give a folder's address")
        }
        // An absolute path is no address that a page could use.
        self.folder = Path.expandingHome(folder).hasPrefix("/") ? "" : folder
    }

    /// The address of one of the files, as plain text.
    package func url(of path: String) -> String { (base?.folderPrefix ?? "") + path.urlPath }

    /// The address of one of the files, for an attribute in double quotes.
    func address(of fileName: String) -> String {
        guard let base else { return Path.join(folder, fileName).urlPath }
        return base.folderPrefixHTML + fileName.urlPath
    }
}
