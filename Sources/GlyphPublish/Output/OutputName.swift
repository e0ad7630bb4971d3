import GlyphExport
import GlyphFiles
import GlyphSupport

/// The path that a user gave for an output, and what its extension promises.
package struct OutputName {
    /// Extensions whose readers can make nothing of SVG or HTML.
    ///
    /// One such as `.tmp`, `.txt` or `.liquid` promises nothing, and may hold markup.
    private static let knownExtensions: Set<String> = {
        let pictures = "jpg jpeg jfif jxl avif heic heif bmp tif tiff ico icns psd"
        let drawings = "svgz pdf eps ps ai emf wmf"
        let films = "m4v mov avi mkv ogv mpg mpeg swf lottie tgs riv"
        let codeAndData = "css scss sass less js mjs cjs ts json yaml yml toml csv"
        let fonts = "ttf otf ttc otc woff woff2"
        let documents = "eml doc docx ppt pptx xls xlsx odt zip gz tar br"
        let lists = [pictures, drawings, films, codeAndData, fonts, documents]
        return Set(lists.flatMap { $0.split(separator: " ").map(String.init) })
    }()

    /// Formats whose files serve under each other's names.
    private static let kindredFormats: [Set<Format>] = [[.svg, .html], [.html, .htmlText], [.png, .apng]]

    package let path: String
    /// The format that the extension names.
    package let format: Format?
    private let fileExtension: String

    package init(_ path: String) {
        self.path = path
        fileExtension = Path.fileExtension(of: path) ?? ""
        format = Format(fileExtension: fileExtension)
    }

    /// Whether the extension is that of a format which Glyphcast does not write.
    package var namesAnotherFormat: Bool { format == nil && Self.knownExtensions.contains(fileExtension) }

    /// Why a name that ``namesAnotherFormat`` will not do.
    ///
    /// - Parameter alternative: Another way out, beside a name for one of the `choices`.
    package func refusal(choices: [Format], alternative: String? = nil) -> Diagnostic {
        var hint =
            "end the name in " + choices.map { "." + $0.fileExtension }.uniqued { $0 }.listed(with: "or")
        if let alternative { hint += ", or " + alternative }
        return Diagnostic(
            "\(path.quoted) names a format, \(fileExtension), that this command does not write", hint: hint)
    }

    /// A warning if the file holds something other than its name says.
    package func warnings(holding content: Format) -> [Diagnostic] {
        guard misleads(about: content) else { return [] }
        return [Diagnostic("\(path.quoted) holds \(content.rawValue), whatever its name says")]
    }

    private func misleads(about content: Format) -> Bool {
        guard let format else { return namesAnotherFormat }
        return format != content && !Self.kindredFormats.contains([format, content])
    }
}
