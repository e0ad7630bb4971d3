import GlyphCSS
import GlyphMotionTree

/// Lets the overlays of one row know where their words stand: on which line, how far from the middle of the text, and
/// whether beside a swap.
///
/// Only an overlay's insets can ask about anchors, and only its size reaches the boxes within it. So it reaches beyond its
/// word, upward and toward the start of the line, where nothing can be scrolled to. Its width is one number. Its height
/// is a sum of several, each a multiple of the one before, which `mod()` takes apart again. From the smallest, they are:
///
/// 1. the word's own height
/// 2. its distance below the first word, or below the middle of the text
/// 3. whether it is on another line than its swap
/// 4. whether the pointer is there
final class WordPlaces {
    /// How a word moves with a swap, if it is on the swap's line.
    struct Slide {
        /// The anchor of the swap.
        let slot: String
        /// How far it moves toward the end of the line, as a sum of `anchor()`s.
        let shift: String
    }

    /// The least height of an overlay under the pointer, in px.
    static let hoverHeight = 262_144
    /// What a word on another line than its swap adds to the height, in px.
    private static let otherLineHeight = 131_072
    /// In px. No word is higher.
    private static let wordRoom = 1024
    /// A distance is measured in steps of this many px, each of which adds ``wordRoom``.
    private static let step = 8
    /// How far a word may be from the middle of its text, or may slide, in px.
    private static let reach = 1024

    /// The anchor of all of a row's text, about whose middle lines and blocks turn.
    static let wholeText = "--b0"
    private static let firstWord = "--a0"

    /// Whether some unit of several words turns or scales. `--x` then says where the middle of the text is in a word's box.
    let needsMiddle: Bool
    private let row: MotionTree.Row
    private let sheet: ScopedSheet
    private let clock: Clock

    init(_ row: MotionTree.Row, sheet: ScopedSheet, clock: Clock) {
        self.row = row
        self.sheet = sheet
        self.clock = clock
        needsMiddle =
            !row.hasSwaps && row.motion.phases.contains { $0.units.contains(where: row.turnsAboutMiddle) }
    }

    /// Whether `--y` goes with `--x`. A row that moves by lines measures from its first word instead.
    var knowsDropFromMiddle: Bool { needsMiddle && !countsLines }

    private var countsLines: Bool { row.motion.lineStagger != nil }

    var declarationsOfRow: [String] { countsLines ? ["\(length("line")):1lh"] : [] }

    /// The class of an overlay, and that of the box in it which stands where the word does; `nil` if the word need know nothing.
    func classes(slide: Slide?) -> (overlay: String, holder: String)? {
        guard needsMiddle || countsLines || slide != nil || clock.trigger == .hover else { return nil }
        return (overlayClass(slide: slide), holderClass(slides: slide != nil))
    }

    /// The declaration of `--w`: how much later than planned a word starts, because the browser has wrapped lines above it.
    func wait(ofLine plannedLine: Int) -> String? {
        guard let stagger = row.motion.lineStagger else { return nil }
        // Firefox cannot divide one length by another, but the tangent of their angle is the same.
        let line = "round(tan(atan2(var(\(length("drop"))),var(\(length("line"))))))"
        return "--w:clamp(0,\(line) - \(plannedLine),\(row.mostWraps))*\(clock.length(stagger))"
    }

    private func overlayClass(slide: Slide?) -> String {
        var excesses: [String] = []
        // The words of a swap cannot see the first word, and count as being on its line.
        let belowFirst = "max(0px,anchor(center) - anchor(\(Self.firstWord) center,1e4px))"
        let belowMiddle = "anchor(center) - anchor(\(Self.wholeText) center) + \(Self.reach)px"
        if countsLines || needsMiddle {
            excesses.append(
                "round(\(countsLines ? belowFirst : belowMiddle),\(Self.step)px)*\(Self.wordRoom / Self.step)"
            )
        }
        if let slide {
            let distance = "abs(anchor(center) - anchor(\(slide.slot) center))"
            excesses.append("min(1px,round(down,\(distance),.6em))*\(Self.otherLineHeight)")
        }
        // The small excess keeps a rounding error from moving the baseline by a pixel.
        var declarations = ["--c:calc(mod(100cqb,\(Self.wordRoom)px) + .05px);direction:inherit"]
        if !excesses.isEmpty {
            declarations.append(
                "inset-block-start:calc(anchor(inside) - \(excesses.joined(separator: " - ")))")
        }
        let start =
            slide.map { "anchor(inside) - (\($0.shift))" }
            ?? (needsMiddle ? "anchor(\(Self.wholeText) center)" : nil)
        if let start {
            declarations.append("inset-inline:calc(\(start) - \(2 * Self.reach)px) anchor(outside)")
        }

        let text = declarations.joined(separator: ";")
        return sheet.name(for: "measuring \(clock.trigger == .hover) \(text)") { name in
            sheet.addRule("\(sheet.root) .\(name){\(text)}")
            if clock.trigger == .hover { clock.keepAlive(name) }
        }
    }

    private func holderClass(slides: Bool) -> String {
        let whole = "round(down,100cqb,\(Self.wordRoom)px)"
        let hasFlags = slides || clock.trigger == .hover
        let excess = hasFlags ? "mod(\(whole),\(slides ? Self.otherLineHeight : Self.hoverHeight)px)" : whole
        let distance = "\(excess)/\(Self.wordRoom / Self.step)"
        let beyondReach = "100cqi - \(2 * Self.reach)px"

        var declarations = ["margin-block-start:" + whole]
        if countsLines { declarations.append("\(length("drop")):calc(\(distance))") }
        if knowsDropFromMiddle { declarations.append("--y:50% + \(Self.reach)px - \(distance)") }
        if needsMiddle { declarations.append("margin-inline-start:100cqi;--x:\(2 * Self.reach)px - 100cqi") }
        if slides {
            let most = "max(0px,\(Self.otherLineHeight)px - mod(100cqb,\(Self.hoverHeight)px))"
            declarations.append("margin-inline-start:calc(100cqi + clamp(-1*\(most),\(beyondReach),\(most)))")
        }
        let text = declarations.joined(separator: ";")
        return sheet.name(for: "holder " + text) { name in
            sheet.addRule("\(sheet.root) .\(name){\(text)}")
            if needsMiddle { sheet.addRule("\(sheet.root) .\(name):dir(rtl){--x:100% + \(beyondReach)}") }
        }
    }

    /// A custom property that holds a length in px, in whatever unit it was given.
    private func length(_ key: String) -> String {
        sheet.registeredProperty(for: key, type: "length", initially: "0px", inherits: true)
    }
}

extension MotionTree.Row {
    /// The most lines that a browser is expected to add by wrapping. Any further ones start with the last of those.
    var mostWraps: Int {
        let clustersInNarrowestLine = 8
        return min((layouts.map(\.clusters.count).max() ?? 0) / clustersInNarrowestLine + 1, 12)
    }

    /// How much later than planned the last line may end, in seconds.
    var waitOfLastLine: Double { (motion.lineStagger ?? 0) * Double(mostWraps) }

    /// Whether a unit is one or more whole lines of several words, and turns or scales.
    func turnsAboutMiddle(_ unit: UnitMotion) -> Bool {
        let channels = ([unit.motion] + unit.layers.map(\.motion)).flatMap(\.timeline.channels)
        guard channels.contains(where: { $0.property.isTransform && $0.property != .translation }) else {
            return false
        }
        return layouts[unit.text].clusters[unit.clusters].dropLast().contains(where: \.isSpace)
    }
}
