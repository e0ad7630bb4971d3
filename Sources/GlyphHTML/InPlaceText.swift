import GlyphCSS
import GlyphMarkup
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// The markup that animates the text of an element that a page has already. It has one row, with one text.
package struct InPlaceText: Sendable {
    /// A stretch of the page's text between two tags.
    package struct Run: Sendable {
        /// The text within its wrappers, with one space for any white space; `nil` if it needs none.
        package var text: Element?
        /// What must stand after all the heading's text and inherit the run's style: first the gauges of every run, and
        /// then the overlays.
        package var gauges, overlays: [Element]
    }

    /// What a caller says of one span of the text.
    package struct Span: Sendable {
        /// The index of its run.
        let run: Int
        /// A number that it shares with the spans from which no element of the page parts it.
        let zone: Int

        package init(run: Int, zone: Int) {
            self.run = run
            self.zone = zone
        }
    }

    /// The attribute of an element that is there only for the motion, and holds none of the page's text.
    package static let addedAttribute = SharedSheet.rootAttribute + "-added"

    package private(set) var runs: [Run]
    /// An empty element in which to put gauges and overlays.
    package let layer: Element
    package let pauseButton: Element?
    package let isClickable: Bool
    /// What the root's ``SharedSheet/rootAttribute`` must list.
    package let rootTokens: [String]
    package let styles: SharedStyles.Addition

    /// - Parameter language: That of the page, if it says.
    package init(
        _ tree: MotionTree, fittedAs analysis: SceneAnalysis, spans: [Span], language: String?,
        embedsFonts: Bool, embedding: Embedding
    ) throws(Diagnostic) {
        let heading = HeadingContext(
            tree, fittedAs: analysis, scope: .shared, embedsFonts: embedsFonts, embedding: embedding)
        let sheet = heading.sheet
        let row = RowContext(tree.root.allRows[0], in: heading, zones: spans.map(\.zone))
        let writer = RowWriter(row: row)
        let flow = FlowWriter(.realText, text: 0, of: row)

        var passages = Array(repeating: Passage(), count: (spans.map(\.run).max() ?? 0) + 1)
        for item in try FlowCutter.items(ofText: 0, in: row.source) {
            guard let span = item.firstSpan(in: row.source.styled.texts[0]) else { continue }
            passages[spans[span].run].append(flow.passage(of: item))
        }
        let longest = passages.indices.max { passages[$0].inFlow.count < passages[$1].inFlow.count }
        runs = passages.enumerated().map { index, passage in
            var text = writer.run(holding: passage.inFlow, isWholeText: index == longest)
            text.addClass(SharedSheet.prefix)
            return Run(
                text: passage.inFlow.contains { !$0.name.isEmpty } ? text : nil, gauges: passage.gauges,
                overlays: writer.withLettersOverOutlines(passage.overlays))
        }

        var layer = writer.run(holding: [writer.layer(holding: [])], isWholeText: false)
        layer.addClass(SharedSheet.prefix)
        self.layer = layer
        // A double of one of the page's elements is there only to be inherited from.
        let added =
            "\(sheet.root) :is([\(Self.addedAttribute)],[\(Self.addedAttribute)] :not(.\(SharedSheet.prefix) *)):not(input)"
        sheet.addRule(
            "\(added){display:contents!important}\(added):before,\(added):after{content:none!important}")

        heading.styleRoot(
            with: writer.declarations + [row.spans.rowShadow].compactMap { $0 }, on: tree.canvas)
        pauseButton = heading.connect(inPageOf: language)
        isClickable = heading.isClickable
        rootTokens = sheet.rootTokens
        styles = SharedStyles.Addition(rules: sheet.rules, typefaces: heading.fonts.embedded)
    }
}

extension FlowItem {
    /// `nil` for what lies between spans, such as a line break, which the page has already.
    fileprivate func firstSpan(in text: StyledText) -> Int? {
        switch self {
        case .span(let index, _): index
        case .bar(let index, _): text.bars[index].spans.lowerBound
        case .swap(let index, _, _): text.swaps[index].spans.lowerBound
        case .word, .space, .invisible, .lineBreak, .breakChance: nil
        }
    }
}
