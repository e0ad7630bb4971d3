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

    /// Every SVG element, with the attributes that it has in addition to ``commonAttributes``.
    package static let attributesByElement: [String: [String]] = {
        // Groups of attributes that several elements share.
        let box = "x y width height"
        let view = "viewBox preserveAspectRatio"
        let link = "href crossorigin"
        let timing = """
            href begin dur end min max restart repeatCount repeatDur fill attributeName attributeType to \
            onbegin onend onrepeat
            """
        let animation = "\(timing) values from by calcMode keyTimes keySplines additive accumulate"
        let text = "x y dx dy rotate textLength lengthAdjust"
        let gradient = "href gradientUnits gradientTransform spreadMethod"
        let filterPrimitive = "\(box) result in"
        let transferFunction = "type tableValues slope intercept amplitude exponent offset"

        let table: [String: String] = [
            "a": "href target download ping rel hreflang type referrerpolicy",
            "animate": animation,
            "animateMotion": "\(animation) path keyPoints rotate origin",
            "animateTransform": "\(animation) type",
            "circle": "cx cy r pathLength",
            "clipPath": "clipPathUnits",
            "defs": "",
            "desc": "",
            "discard": "begin href",
            "ellipse": "cx cy rx ry pathLength",
            "feBlend": "\(filterPrimitive) in2 mode",
            "feColorMatrix": "\(filterPrimitive) type values",
            "feComponentTransfer": filterPrimitive,
            "feComposite": "\(filterPrimitive) in2 operator k1 k2 k3 k4",
            "feConvolveMatrix":
                "\(filterPrimitive) order kernelMatrix divisor bias targetX targetY edgeMode kernelUnitLength preserveAlpha",
            "feDiffuseLighting": "\(filterPrimitive) surfaceScale diffuseConstant kernelUnitLength",
            "feDisplacementMap": "\(filterPrimitive) in2 scale xChannelSelector yChannelSelector",
            "feDistantLight": "azimuth elevation",
            "feDropShadow": "\(filterPrimitive) dx dy stdDeviation",
            "feFlood": filterPrimitive,
            "feFuncA": transferFunction,
            "feFuncB": transferFunction,
            "feFuncG": transferFunction,
            "feFuncR": transferFunction,
            "feGaussianBlur": "\(filterPrimitive) stdDeviation edgeMode",
            "feImage": "\(filterPrimitive) \(link) preserveAspectRatio",
            "feMerge": filterPrimitive,
            "feMergeNode": "in",
            "feMorphology": "\(filterPrimitive) operator radius",
            "feOffset": "\(filterPrimitive) dx dy",
            "fePointLight": "x y z",
            "feSpecularLighting":
                "\(filterPrimitive) surfaceScale specularConstant specularExponent kernelUnitLength",
            "feSpotLight": "x y z pointsAtX pointsAtY pointsAtZ specularExponent limitingConeAngle",
            "feTile": filterPrimitive,
            "feTurbulence": "\(filterPrimitive) baseFrequency numOctaves seed stitchTiles type",
            "filter": "\(box) href filterUnits primitiveUnits filterRes",
            "foreignObject": box,
            "g": "",
            "image": "\(box) \(link) preserveAspectRatio decoding",
            "line": "x1 y1 x2 y2 pathLength",
            "linearGradient": "\(gradient) x1 y1 x2 y2",
            "marker": "\(view) refX refY markerUnits markerWidth markerHeight orient",
            "mask": "\(box) maskUnits maskContentUnits",
            "metadata": "",
            "mpath": "href",
            "path": "d pathLength",
            "pattern": "\(box) \(view) href patternUnits patternContentUnits patternTransform",
            "polygon": "points pathLength",
            "polyline": "points pathLength",
            "radialGradient": "\(gradient) cx cy r fx fy fr",
            "rect": "\(box) rx ry pathLength",
            "script": "\(link) type",
            "set": animation,
            "stop": "offset",
            "style": "type media title",
            "svg": "\(box) \(view) version baseProfile zoomAndPan",
            "switch": "",
            "symbol": "\(box) \(view) refX refY",
            "text": text,
            "textPath": "href path startOffset method spacing side textLength lengthAdjust",
            "title": "",
            "tspan": text,
            "use": "\(box) href",
            "view": "\(view) zoomAndPan",
        ]
        return table.mapValues(words)
    }()

    /// Whether any element lists the attribute, not counting the common attributes.
    package static func isAttributeOfSomeElement(_ name: String) -> Bool {
        attributesByElement.values.contains { $0.contains(name) }
    }
}
