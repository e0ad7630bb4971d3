/// The names of SVG 2, with Filter Effects and SVG Animations.
package enum Vocabulary {
    /// What any element may have: core attributes and presentation attributes.
    package static let commonAttributes = Set(
        words(
            """
            id class style lang tabindex autofocus role focusable requiredExtensions requiredFeatures \
            systemLanguage externalResourcesRequired alignment-baseline baseline-shift clip clip-path \
            clip-rule color color-interpolation color-interpolation-filters color-profile color-rendering \
            cursor direction display dominant-baseline enable-background fill fill-opacity fill-rule \
            filter flood-color flood-opacity font font-family font-size font-size-adjust font-stretch \
            font-style font-variant font-weight glyph-orientation-horizontal glyph-orientation-vertical \
            image-rendering isolation kerning letter-spacing lighting-color marker marker-end marker-mid \
            marker-start mask mask-type mix-blend-mode opacity overflow paint-order pointer-events \
            shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset \
            stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor \
            text-decoration text-overflow text-rendering transform transform-origin unicode-bidi \
            vector-effect visibility white-space word-spacing writing-mode
            """))

    package static let shapeElements = words("path circle ellipse rect line polyline polygon")

    /// Elements of SVG 1.1 and of drawing programs that browsers pass over without harm.
    package static let retiredElements = words(
        """
        altGlyph altGlyphDef altGlyphItem color-profile cursor font font-face font-face-format \
        font-face-name font-face-src font-face-uri glyph glyphRef hkern vkern missing-glyph tref flowRoot \
        flowRegion flowPara flowSpan solidColor hatch hatchpath meshgradient
        """)

    /// The events that can begin or end a SMIL animation without a script.
    package static let events = words(
        """
        click dblclick auxclick contextmenu mousedown mouseup mouseover mouseout mousemove mouseenter \
        mouseleave focus blur focusin focusout activate keydown keyup keypress pointerdown pointerup \
        pointerover pointerout pointerenter pointerleave pointermove touchstart touchend touchmove wheel \
        scroll resize load SVGLoad animationstart animationend animationiteration transitionend touchcancel \
        pointercancel input change dragstart dragend unload error DOMActivate DOMFocusIn DOMFocusOut
        """)

    /// Attributes whose value is one number or length, on any element that is not text.
    package static let scalarAttributes = words(
        """
        opacity fill-opacity stroke-opacity stop-opacity flood-opacity stroke-width stroke-dashoffset x y \
        width height cx cy r rx ry x1 y1 x2 y2 fx fy offset startOffset
        """)

    package static let paintProperties = words("fill stroke color stop-color flood-color lighting-color")
    package static let transformAttributes = words("transform gradientTransform patternTransform")

    /// Font names that every browser maps to something of its own.
    package static let genericFamilies = words(
        """
        serif sans-serif monospace cursive fantasy system-ui ui-serif ui-sans-serif ui-monospace \
        ui-rounded math emoji fangsong -apple-system blinkmacsystemfont initial
        """)

    /// Splits a list of names at its spaces.
    package static func words(_ text: String) -> [String] {
        guard text.utf8.contains(where: \.isSpaceOrControl) else { return text.isEmpty ? [] : [text] }
        return text.utf8.split(whereSeparator: \.isSpaceOrControl).map { String(decoding: $0, as: UTF8.self) }
    }
}
