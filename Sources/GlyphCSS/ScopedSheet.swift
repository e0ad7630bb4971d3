import GlyphGraphics
import GlyphMarkup
import GlyphScene
import GlyphSupport

/// The style sheet of one heading while it is written, with the names and the files that its rules refer to.
package final class ScopedSheet {
    /// The conditions under which style rules apply, in the order in which they are written.
    package enum Media: CaseIterable, Sendable {
        case always, motion, reducedMotion, dark
        /// A screen that shows the page's own colours.
        case colorScreen
        /// Such a screen, for a viewer who has not asked for less motion.
        case movingScreen
        case forcedColors

        /// What follows `@media`.
        package var query: String? {
            switch self {
            case .always: nil
            case .motion: "(prefers-reduced-motion:no-preference)"
            case .reducedMotion: "(prefers-reduced-motion:reduce)"
            case .dark: "(prefers-color-scheme:dark)"
            case .colorScreen: " screen and (forced-colors:none)"
            case .movingScreen: " screen and (forced-colors:none) and (prefers-reduced-motion:no-preference)"
            case .forcedColors: "(forced-colors:active)"
            }
        }
    }

    /// The fonts and the pictures, if they are kept beside the document.
    package private(set) var files: [Sidecars.File] = []
    /// The name of the root's class.
    package let rootName = NameScope.pending.name
    private let sidecars: Sidecars?
    /// What goes before a class in a selector.
    private let classPrefix: String
    private var rules: [Media: String] = [:]
    private var namesByKey: [String: String] = [:]
    private var nameCount = 0

    /// - Parameter selectsWithinRoot: Whether a class is selected through the root's, which outranks more page styles.
    package init(sidecars: Sidecars?, selectsWithinRoot: Bool = false) {
        self.sidecars = sidecars
        classPrefix = selectsWithinRoot ? ".\(rootName) " : ""
    }

    /// Whether fonts are files beside the document.
    package var hasFontFiles: Bool { sidecars != nil }

    /// A `data:` URL, or the name of a file beside the style sheet.
    package func address(ofFont woff2: [UInt8]) -> String {
        guard let sidecars else { return "data:font/woff2;base64," + woff2.base64 }
        let isFirst = !files.contains { $0.name.hasSuffix(".woff2") }
        let number = isFirst ? "" : ".\(files.count + 1)"
        return addFile(named: "\(sidecars.stem)\(number).woff2", woff2)
    }

    /// A `data:` URL, or the address of a file beside the document.
    package func address(of picture: PictureFile) -> String {
        guard let sidecars else {
            return "data:image/\(picture.kind.rawValue);base64," + picture.bytes.base64
        }
        let name = "\(sidecars.stem).\(files.count + 1).\(picture.kind.rawValue)"
        return sidecars.imageBase + addFile(named: name, picture.bytes)
    }

    /// Gives `element` a declaration of its own, through a class where `style` attributes are forbidden.
    package func style(_ element: inout Element, with declaration: String) {
        if sidecars == nil {
            element["style"] = element["style"].map { "\($0);\(declaration)" } ?? declaration
        } else {
            element.addClass(className(declaring: declaration))
        }
    }

    /// The class whose one rule has these declarations.
    ///
    /// - Parameter elementName: Goes before the class in the selector, which makes the rule outrank a plain class's.
    package func className(
        declaring declarations: String, on elementName: String = "", under media: Media = .always
    ) -> String {
        name(for: (media.query ?? "") + declarations) { name in
            addRule("\(classPrefix)\(elementName).\(name){\(declarations)}", under: media)
        }
    }

    /// The name of the `@keyframes` rule that has this body.
    package func keyframesName(for body: String) -> String {
        name(for: body) { name in addRule("@keyframes \(name){\(body)}") }
    }

    /// A new name. It has no hyphen, which SMIL would read as a minus sign.
    package func makeName() -> String {
        defer { nameCount += 1 }
        return rootName + String(nameCount, radix: 36)
    }

    /// The name for `key`. The first time, `define` is called to write what it stands for.
    package func name(for key: String, define: (_ name: String) -> Void) -> String {
        if let name = namesByKey[key] { return name }
        let name = makeName()
        namesByKey[key] = name
        define(name)
        return name
    }

    package func addRule(_ rule: String, under media: Media = .always) { rules[media, default: ""] += rule }

    package var text: String {
        var sheet = ""
        for media in Media.allCases {
            guard let rules = rules[media] else { continue }
            sheet += media.query.map { "@media\($0){\(rules)}" } ?? rules
        }
        return sheet
    }

    private func addFile(named name: String, _ bytes: [UInt8]) -> String {
        files.append(Sidecars.File(name: name, bytes: bytes))
        return name.urlPath
    }

    // MARK: The rules by which a viewer starts a heading's motion

    /// What goes before the selector of an element that moves; `nil` if the trigger needs nothing there.
    package func selector(awaiting trigger: Trigger) -> String? {
        switch trigger {
        case .load, .view: nil
        case .click: ".\(rootName):focus "
        case .hover: ".\(rootName):hover "
        }
    }

    /// Makes the root look as if it can be clicked. The root must also take the focus.
    package func addClickRules() {
        addRule(".\(rootName){cursor:pointer}.\(rootName):focus:not(:focus-visible){outline:0}")
    }

    /// Holds all motion still while the root is out of sight.
    ///
    /// The gate is open unless its animation shuts it. So the heading plays at load in a browser with no view
    /// timelines, and in a page that cannot scroll.
    package func addViewGate(under media: Media) {
        let state = "--" + makeName()
        let gate = keyframesName(for: "0%,to{\(state):shut}.01%,99.99%{\(state):open}")
        // A heading at the very end of a page may never be wholly in sight.
        let timeline = "animation-timeline:view();animation-range:entry 60% exit 100%"
        // CSS bars an animated variable from `animation-play-state`, but a style query may ask about it.
        let holding = "@container style(\(state):shut){.\(rootName) *{animation-play-state:paused!important}}"
        addRule(
            "@supports(animation-timeline:view()){@media screen{"
                + ".\(rootName){animation:\(gate) 1s linear both;\(timeline)}\(holding)}}", under: media)
    }
}
