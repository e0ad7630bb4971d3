import GlyphMarkup
import GlyphSVGModel

/// Spells HTML's named characters as numbers, which XML reads.
enum NumericReferences {
    private static let namesOfXML = ["amp", "lt", "gt", "quot", "apos"]
    /// The length of `CounterClockwiseContourIntegral`.
    private static let longestName = 31
    /// What opens and closes the markup in which an ampersand is only itself.
    private static let plainSections = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")]

    /// `&#160;` for `nbsp`; `nil` if HTML has no such name.
    static func text(forEntity name: String) -> String? {
        HTMLEntity.text(named: name)?.unicodeScalars.map { "&#\($0.value);" }.joined()
    }

    /// For every such name from an offset on, as a parser stops at the first. A name that the file declares is left alone.
    static func edits(in source: [UInt8], from start: Int) -> [Edit] {
        let declared = declaredNames(in: source, before: start)
        var numbersByName: [String: String?] = [:]
        var edits: [Edit] = []
        var index = start
        while let mark = source[index...].firstIndex(where: {
            $0 == UInt8(ascii: "&") || $0 == UInt8(ascii: "<")
        }) {
            index = mark + 1
            if let (_, closer) = plainSections.first(where: { opener, _ in
                source[mark...].starts(with: opener.utf8)
            }) {
                index = source.offset(of: closer, from: index) ?? source.count
            }
            guard source[mark] == UInt8(ascii: "&"),
                let end = source.offset(of: ";", from: index, before: index + longestName + 1)
            else { continue }
            let name = String(decoding: source[index..<end], as: UTF8.self)
            guard !namesOfXML.contains(name), !declared.contains(name) else { continue }
            let numbers = numbersByName[name] ?? text(forEntity: name)
            numbersByName.updateValue(numbers, forKey: name)
            if let numbers { edits.append(Edit(mark..<end + 1, numbers)) }
        }
        return edits
    }

    private static func declaredNames(in source: [UInt8], before end: Int) -> Set<String> {
        let keyword = "<!ENTITY"
        var names = Set<String>()
        var next = 0
        while let offset = source.offset(of: keyword, from: next, before: end) {
            next = offset + keyword.utf8.count
            names.insert(
                source[next...].drop(while: \.isSpaceOrControl).prefix(while: \.isNameCharacter).trimmedText)
        }
        return names
    }
}
