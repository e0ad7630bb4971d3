import CGlyphXML

enum LibXML {
    /// libxml2 must be set up once, on one thread, before several threads use it.
    static func prepare() { _ = isReady }

    private static let isReady: Bool = {
        xmlInitParser()
        return true
    }()
}
