import GlyphEffects
import GlyphExport
import GlyphGraphics
import GlyphHeading
import GlyphSVG
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// The canvas and the schedule of readme-typing-svg. Each line is made as a heading, and then put in its place.
struct TypingPicture {
    /// In one row, the share of a line's duration in which it is typed. It is deleted in the rest.
    private static let typingShare = 0.8
    /// Baselines are the font size and this many px apart.
    private static let leading = 5.0

    let url: TypingURL
    let renderer: Renderer

    private var turnLength: Double { url.duration + url.pause }
    private var period: Double { turnLength * Double(url.lines.count) }
    private var repeats: Repeat { url.repeats ? .forever : .times(1) }

    func svg() throws(Diagnostic) -> [UInt8] {
        try TextCheck.check(url.lines, clusterLimit: renderer.limits.clusters)
        let drop = url.isCenteredVertically ? try layout(of: "x").inkBounds.height / 2 : 0
        let texts = url.lines.map(drawable)
        let drawnLines = texts.indices.filter { !texts[$0].isInvisible }
        // The rows of a block have one size.
        var blockWidth = 0.0
        for index in drawnLines where url.isMultiline {
            blockWidth = max(blockWidth, try layout(of: texts[index]).width)
        }
        let nodes = try drawnLines.map { index throws(Diagnostic) in
            var typing = typing(ofLine: index, among: drawnLines)
            typing.blockWidth = blockWidth
            return try node(drawing: texts[index], asLine: index, typing: typing, drop: drop)
        }
        let canvas = Rect(width: url.width, height: url.height)
        var scene = try Scene(framing: Node(.group(nodes)), ink: canvas, padding: 0)
        if url.background.typicalColor.resolved.alpha > 0 {
            scene.background = Fill(url.background, across: canvas)
        }
        scene.label = drawnLines.map { url.lines[$0] }.joined(separator: ", ")
        scene.period = period
        scene.playback = Playback(repeats: repeats, trigger: .load)
        return try SVGDocument(scene, options: SVGOptions(animation: .css, glyphs: .text)).file().output
    }

    /// - Parameter drop: The px by which the baseline is lowered.
    private func node(drawing text: String, asLine index: Int, typing: EdgeTyping, drop: Double)
        throws(Diagnostic) -> Node
    {
        let rendering = try renderer.render(
            Heading(text, effect: typing.effect, style: url.style, repeats: repeats)
        ).output
        let place = typing.place(of: rendering.tree.root.allRows[0].layouts[0])
        let baseline = url.isMultiline ? Double(index + 1) * (url.size + Self.leading) : url.height / 2
        var node = rendering.scene.root
        node.position = Point(place.left, baseline + drop * place.scale)
        if place.scale < 1 { node.stillTransform = .scale(place.scale, place.scale) }
        return node
    }

    private func typing(ofLine index: Int, among drawnLines: [Int]) -> EdgeTyping {
        let start = Double(index) * turnLength
        var typing = EdgeTyping()
        typing.canvasWidth = url.width
        typing.isCentered = url.isCentered
        typing.isRightToLeft = TextLayoutEngine.isRightToLeft(url.lines[index])
        typing.period = period
        guard !url.isMultiline else {
            typing.typing = start..<start + url.duration
            return typing
        }

        let typingEnd = start + Self.typingShare * url.duration
        let end = max(start + turnLength, typingEnd + url.pause)
        let stays = !url.repeats && index == url.lines.count - 1
        typing.typing = start..<typingEnd
        if !stays { typing.deleting = typingEnd + url.pause..<end }
        typing.isInStill = index == drawnLines.first
        if drawnLines.count > 1 { typing.turn = start..<(index == url.lines.count - 1 ? .infinity : end) }
        return typing
    }

    private func layout(of text: String) throws(Diagnostic) -> TextLayout {
        try renderer.render(Heading(text, effect: .none, style: url.style)).output.tree.root.allRows[0]
            .layouts[0]
    }

    /// No character makes the original fail. A browser draws a box for one that no font has, and so does this.
    private func drawable(_ text: String) -> String {
        func hasFont(_ text: String) -> Bool {
            text.utf8.allSatisfy(Unicode.ASCII.isASCII)
                || (try? renderer.fontRuns(in: [Phrase(text)], styledAs: Heading(text, style: url.style)))
                    != nil
        }
        return hasFont(text) ? text : String(text.map { hasFont(String($0)) ? $0 : "\u{25A1}" })
    }
}
