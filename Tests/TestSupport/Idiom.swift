/// An unusual spelling that one rule might take for a fault. It paints (75, 15) dark if it plays.
package struct Idiom: Sendable, CustomStringConvertible {
    package let rule: String
    /// A browser test holds this to what Chromium does.
    package let plays: Bool
    private let content: String

    package static let all: [Idiom] = ((try? Project.text(of: "Tests/TestSupport/idioms.tsv")) ?? "").split(
        separator: "\n"
    ).dropFirst().map { line in
        let fields = line.split(separator: "\t").map(String.init)
        return Idiom(rule: fields[0], plays: fields[1] == "plays", content: fields[2])
    }

    package var description: String { content }

    package var svg: String {
        let isWhole = ["<?", "<!", "<svg"].contains(where: content.hasPrefix)
        return isWhole
            ? content : #"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="30">\#(content)</svg>"#
    }
}
