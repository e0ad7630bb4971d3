/// What a diagnostic's hint advises, where each front end has its own way to do it.
///
/// The hint says it in plain words. The command adds the flag or the command that does it.
package enum Remedy: Hashable, Sendable {
    case nameAFont
    case useAVariableFont
    case listFonts
    case seeWhichFontsDraw
    case forceTheWrite
    case wrapTheText
    case drawOutlines
    case doNotEmbed
    case lowerTheScale
    case drawFewerFrames
    case listOptions
    case listRules
    case giveABaseURL
    case allowMoreBytes
    case nameTheEncoding
    case nameAPrivateFolder
    case keepGoing
    case chooseAPort
    case joinTheWords
    case startASite
}
