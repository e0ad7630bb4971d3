import Foundation

/// Places in the checkout, and the program under test.
package enum Project {
    package static let root = URL(fileURLWithPath: #filePath).appending(path: "../../..").standardized.path
    package static let executable = Bundle.main.bundleURL.appending(path: "glyphcast").path

    static let isQuickRun = ProcessInfo.processInfo.environment["GLYPHCAST_QUICK"] != nil

    package static func text(of path: String) throws -> String {
        try String(contentsOfFile: "\(root)/\(path)", encoding: .utf8)
    }

    /// The paths of the files within a folder, relative to it, in order.
    package static func files(in folder: String) throws -> [String] {
        try Folder.files(in: "\(root)/\(folder)")
    }
}

/// Fonts from the Debian packages that `scripts/setup test` installs, and the built-in ones.
package enum TestFont {
    package static let nunito = builtIn("Nunito")
    package static let cantarell = "/usr/share/fonts/opentype/cantarell/Cantarell-Regular.otf"
    package static let cjk = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
    package static let microHei = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
    package static let woff = "/usr/share/fonts/woff/dejavu/DejaVuSerif.woff"
    package static let woff2 = "/usr/share/fonts/woff2/dejavu/DejaVuSans.woff2"
    package static let bitmapEmoji = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
    package static let layeredEmoji = "/usr/lib/firefox-esr/fonts/TwemojiMozilla.ttf"

    private static let madeFonts = Result {
        let folder = try Folder()
        // Debian's own Python is the one that has its fontTools.
        let result = try run(
            ["/usr/bin/python3", "\(Project.root)/Tests/TestSupport/make_fonts.py"], in: folder)
        guard result.status == 0 else { throw TestFailure(result.error) }
        return folder
    }

    /// A font of `make_fonts.py`, by its family.
    package static func made(_ family: String) throws -> String { try madeFonts.get()[family + ".ttf"] }

    package static func builtIn(_ name: String) -> String {
        "\(Project.root)/Sources/CGlyphFonts/Fonts/\(name)/\(name).ttf"
    }
    package static func noto(_ name: String) -> String {
        "/usr/share/fonts/truetype/noto/Noto\(name)-Regular.ttf"
    }
}

package struct TestFailure: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}
