import GlyphMarkup

/// A checkbox that follows a heading, and pauses it. It stands outside, so it is no part of the heading's name.
package struct PauseButton {
    package let element: Element
    /// Selects the heading's root while the button is pressed.
    package let pausedRoot: String

    private static let look =
        "appearance:none;box-sizing:border-box;width:24px;height:24px;margin:4px;padding:0;border:1px solid;"
        + "border-radius:50%;color:inherit;cursor:pointer;vertical-align:middle"
    private static let pauseSign =
        "linear-gradient(90deg,currentColor 3px,#0000 0 5px,currentColor 0) 50%/8px 10px no-repeat"
    private static let playSign =
        "conic-gradient(from 240deg at 100%,currentColor 60deg,#0000 0) 60%/9px 10px no-repeat"

    /// - Parameter media: Where the heading moves. Elsewhere there is no button.
    package init(label: String, in sheet: ScopedSheet, shownUnder media: [ScopedSheet.Media]) {
        let name = sheet.name(for: "pause button")
        // Without `autocomplete`, Firefox would keep the heading paused when the page is loaded again.
        element = Element(
            "input",
            ["type": "checkbox", "class": name, "autocomplete": "off", "aria-label": label, "title": label])
        // A page may put the heading in an element of its own, and the button after that.
        let beforePressed = ":has(+.\(name):checked)"
        pausedRoot = ":is(\(sheet.root)\(beforePressed),\(beforePressed) \(sheet.root))"
        let button = "input.\(name)"
        sheet.addRule("\(button){display:none}\(pausedRoot) *{animation-play-state:paused!important}")
        for media in media { sheet.addRule("\(button){display:inline-block}", under: media) }
        // Forced colours would take the signs away, so there it stays a plain checkbox.
        sheet.addRule(
            "\(button){\(Self.look);background:\(Self.pauseSign)}\(button):checked{background:\(Self.playSign)}",
            under: .colorScreen)
    }
}
