import GlyphHTML
import GlyphMarkup

// Glyphcast only ever inserts into a page, and marks all that it inserts. So nothing need be kept to undo it, and an
// editor may change the words of a heading that has been animated.
extension SourceDocument {
    /// The edits that take out all that Glyphcast has added.
    var removalOfAdditions: [Edit] {
        var edits: [Edit] = []
        var endOfAdded = 0
        var endOfRun = 0
        // An element with no tag of its own is one that the parser has made up.
        for element in elements where element.tag.lowerBound >= endOfAdded && !element.tag.isEmpty {
            if element[InPlaceText.addedAttribute] != nil {
                edits.append(Edit(replacing: element.tag.lowerBound..<element.end))
                endOfAdded = element.end
                continue
            }
            let isRun = element[InPlaceText.runAttribute] != nil
            if isRun { endOfRun = element.end }
            if isRun || (element.tag.lowerBound < endOfRun && element.isOurWrapper) {
                edits += [Edit(replacing: element.tag), Edit(replacing: element.endOfContent..<element.end)]
            }
            guard let tokens = element[InPlaceText.rootAttribute] else { continue }
            let gotFocus = tokens.split(separator: " ").contains(PageText.focusToken[...])
            let names = [InPlaceText.rootAttribute] + (gotFocus ? ["tabindex"] : [])
            edits += names.compactMap { removal(of: $0, from: element) }
        }
        return edits
    }

    /// Takes out an attribute with the one space before it.
    private func removal(of name: String, from element: SourceElement) -> Edit? {
        guard let place = place(of: name, in: element) else { return nil }
        let isQuoted = [UInt8(ascii: "\""), UInt8(ascii: "'")].contains(source[place.value.lowerBound - 1])
        let end =
            place.value.isEmpty && !isQuoted
            ? place.name.upperBound : place.value.upperBound + (isQuoted ? 1 : 0)
        return Edit(replacing: place.name.lowerBound - 1..<end)
    }
}

extension SourceElement {
    fileprivate var isOurWrapper: Bool {
        guard name == "span", let classes = self["class"]?.split(separator: " ") else { return false }
        return !classes.isEmpty && classes.allSatisfy(InPlaceText.isClassName)
    }
}
