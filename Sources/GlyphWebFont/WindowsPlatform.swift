/// The codes of OpenType's Windows platform, whose `cmap` and `name` records every system reads.
enum WindowsPlatform {
    enum Encoding: Int {
        case basicPlane = 1
        case allPlanes = 10
    }

    static let identifier = 3
    static let americanEnglish = 0x409
}
