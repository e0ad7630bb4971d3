import GlyphHTML
import GlyphMarkup
import GlyphSupport

// Puts the markup of a heading's motion around and after its text. It only inserts, so the page's own bytes all stay.
extension PageText {
    /// The attributes that a page's rules may select by, and that do nothing on an empty element which is inert.
    private static let copiedAttributes = [
        "class", "style", "href", "lang", "dir", "aria-current", "color", "face", "size",
    ]

    package func edits(inserting markup: InPlaceText) throws(Diagnostic) -> [Edit] {
        let addsFocus = markup.isClickable && root["tabindex"] == nil && root["href"] == nil
        let tokens = markup.rootTokens + (addsFocus ? [Self.focusToken] : [])
        let attributes =
            " \(InPlaceText.rootAttribute)=\"\(tokens.joined(separator: " "))\""
            + (addsFocus ? " tabindex=\"0\"" : "")
        var edits = [
            Edit(inserting: Array(attributes.utf8), at: root.tag.lowerBound + 1 + root.name.utf8.count)
        ]
        let layers = page.bytes(of: try layers(of: markup))
        let startOfText = startOfTextBeforeLastElement
        if let startOfText { edits.append(Edit(inserting: layers, at: startOfText)) }
        for (run, text) in zip(runs, markup.runs) { edits += try self.edits(wrapping: run.text, in: text) }
        if startOfText == nil { edits.append(Edit(inserting: layers, at: endOfText)) }
        if let button = markup.pauseButton {
            guard root.endOfContent < root.end else {
                throw Diagnostic("a pause button must follow its end tag, and it has none")
            }
            edits.append(Edit(inserting: page.bytes(of: try button.markedAsAdded.inlineHTML()), at: root.end))
        }
        return edits
    }

    /// Follows the source along the texts of the markup, and inserts the tags between those.
    private func edits(wrapping source: SourceText, in run: InPlaceText.Run) throws(Diagnostic) -> [Edit] {
        guard !run.tags.isEmpty else { return [] }
        var edits: [Edit] = []
        var pieces = source.pieces[...]
        var offset = source.range.lowerBound
        func skipSpace() {
            while pieces.first?.isSpace == true { offset = pieces.removeFirst().end }
        }
        for (tags, text) in zip(run.tags, run.texts) {
            var scalars = text.unicodeScalars[...]
            // White space that the text leaves out goes before a word's tag.
            if scalars.first != " " { skipSpace() }
            edits.append(Edit(inserting: page.bytes(of: tags), at: offset))
            while let scalar = scalars.first {
                skipSpace()
                if let piece = pieces.first, scalars.starts(with: piece.scalars) {
                    scalars.removeFirst(piece.scalars.count)
                    offset = pieces.removeFirst().end
                } else if scalar == " " || InPlaceText.directionMarks.contains(scalar) {
                    scalars.removeFirst()
                } else {
                    throw Self.cutCharacter
                }
            }
        }
        skipSpace()
        guard pieces.isEmpty, let last = run.tags.last else { throw Self.cutCharacter }
        return edits + [Edit(inserting: page.bytes(of: last), at: offset)]
    }

    private static var cutCharacter: Diagnostic {
        Diagnostic("one of its letters has a tag or a reference in the middle of it")
    }

    // The layers stand at one end of the text, as a search finds no phrase that they are in the middle of.

    /// Set if the text starts by itself, and ends in the holder's last child, which a theme may select as that.
    private var startOfTextBeforeLastElement: Int? {
        let holder = holder
        let (first, last) = (inkedRuns[0], inkedRuns[inkedRuns.count - 1])
        guard runs[first].parent === holder, let element = ancestors(ofRun: last, within: holder).last,
            element === holder.children.last
        else { return nil }
        return runs[first].text.range.lowerBound
    }

    /// In the holder, after all the text and any white space. A permalink stays its last child.
    private var endOfText: Int {
        let holder = holder
        let last = inkedRuns[inkedRuns.count - 1]
        let end = ancestors(ofRun: last, within: holder).last?.end ?? runs[last].text.range.upperBound
        return runs[last...].first { $0.text.range.lowerBound == end }?.text.range.upperBound ?? end
    }

    /// The overlays of words that are in a link, or in any other element, go into an empty double of that, to get its style.
    private func layers(of markup: InPlaceText) throws(Diagnostic) -> String {
        let holder = holder
        var layers = ""
        for content in [markup.runs.map(\.gauges), markup.runs.map(\.overlays)] {
            let filled = content.indices.filter { !content[$0].isEmpty }
            let runsByParent = Dictionary(grouping: filled) { runs[$0].parent.index }
            for first in filled.uniqued(by: { runs[$0].parent.index }) {
                var outermost = markup.layer
                for ancestor in ancestors(ofRun: first, within: holder) {
                    outermost = Self.double(of: ancestor, holding: outermost)
                    outermost["aria-hidden"] = "true"
                    outermost["inert"] = ""
                }
                let own = runsByParent[runs[first].parent.index, default: []].map { content[$0] }.joined()
                layers += try outermost.markedAsAdded.htmlBetweenHoles().joined(separator: own)
            }
        }
        return layers
    }

    private static func double(of element: SourceElement, holding child: Element) -> Element {
        var double = Element(element.name, children: [child])
        for attribute in element.attributes {
            let name = attribute.name
            let isData =
                name.hasPrefix("data-") && !name.hasPrefix(Page.optionsAttribute)
                && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
            if isData || copiedAttributes.contains(name) { double[name] = attribute.value }
        }
        return double
    }
}
