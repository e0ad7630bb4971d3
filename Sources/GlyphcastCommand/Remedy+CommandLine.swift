import GlyphSupport

extension Remedy {
    /// What to type to follow the advice.
    var commandLineForm: String {
        switch self {
        case .nameAFont: "--font"
        case .useAVariableFont: "--design, --font"
        case .listFonts: "glyphcast fonts"
        case .seeWhichFontsDraw: "glyphcast fonts TEXT"
        case .forceTheWrite: "-f or --force"
        case .wrapTheText: "--max-width"
        case .doNotEmbed: "--no-embed"
        case .drawOutlines: "--glyphs outlines"
        case .lowerTheScale: "--scale, --size, --max-width"
        case .drawFewerFrames: "--fps, --scale, --repeat"
        case .listOptions: "glyphcast render --help"
        case .listRules: "glyphcast reference rules"
        case .giveABaseURL: "--base-url"
        case .allowMoreBytes: "--max-bytes"
        case .nameTheEncoding: "--encoding windows-1252"
        case .nameAPrivateFolder: "--private, or the key private in a site file"
        case .chooseAPort: "--port"
        case .joinTheWords: "put quotes around a text with spaces"
        case .keepGoing: "--keep-going"
        case .startASite: "glyphcast init"
        }
    }
}

extension Diagnostic {
    /// The hint, followed by what to type.
    var commandLineHint: String? {
        guard let hint, let remedy else { return hint }
        return "\(hint) (\(remedy.commandLineForm))"
    }
}
