/// The names of SVG 2, with Filter Effects and SVG Animations.
enum Vocabulary {
    /// Each element's own attributes, beside those that any element may have.
    static let attributes: [String: [String]] = {
        let (box, view, link) = ("x y width height", "viewBox preserveAspectRatio", "href crossorigin")
        let timing =
            "href begin dur end min max restart repeatCount repeatDur fill attributeName attributeType to onbegin onend onrepeat"
        let animation = "\(timing) values from by calcMode keyTimes keySplines additive accumulate"
        let (text, gradient) = (
            "x y dx dy rotate textLength lengthAdjust", "href gradientUnits gradientTransform spreadMethod"
        )
        let (primitive, transfer) = (
            "\(box) result in", "type tableValues slope intercept amplitude exponent offset"
        )
        let table: KeyValuePairs = [
            "a": "href target download ping rel hreflang type referrerpolicy", "animate": animation,
            "set": animation,
            "animateMotion": "\(animation) path keyPoints rotate origin",
            "animateTransform": "\(animation) type", "mpath": "href",
            "circle": "cx cy r pathLength", "ellipse": "cx cy rx ry pathLength",
            "line": "x1 y1 x2 y2 pathLength", "path": "d pathLength",
            "polygon": "points pathLength", "polyline": "points pathLength",
            "rect": "\(box) rx ry pathLength",
            "clipPath": "clipPathUnits", "mask": "\(box) maskUnits maskContentUnits", "defs": "", "desc": "",
            "g": "", "metadata": "",
            "switch": "", "title": "", "discard": "begin href", "foreignObject": box,
            "image": "\(box) \(link) preserveAspectRatio decoding",
            "marker": "\(view) refX refY markerUnits markerWidth markerHeight orient",
            "script": "\(link) type", "style": "type media title",
            "pattern": "\(box) \(view) href patternUnits patternContentUnits patternTransform",
            "stop": "offset", "use": "\(box) href",
            "linearGradient": "\(gradient) x1 y1 x2 y2", "radialGradient": "\(gradient) cx cy r fx fy fr",
            "view": "\(view) zoomAndPan",
            "svg": "\(box) \(view) version baseProfile zoomAndPan", "symbol": "\(box) \(view) refX refY",
            "text": text, "tspan": text,
            "textPath": "href path startOffset method spacing side textLength lengthAdjust",
            "filter": "\(box) href filterUnits primitiveUnits filterRes", "feBlend": "\(primitive) in2 mode",
            "feColorMatrix": "\(primitive) type values", "feComponentTransfer": primitive,
            "feComposite": "\(primitive) in2 operator k1 k2 k3 k4",
            "feConvolveMatrix":
                "\(primitive) order kernelMatrix divisor bias targetX targetY edgeMode kernelUnitLength preserveAlpha",
            "feDiffuseLighting": "\(primitive) surfaceScale diffuseConstant kernelUnitLength",
            "feDistantLight": "azimuth elevation",
            "feDisplacementMap": "\(primitive) in2 scale xChannelSelector yChannelSelector",
            "feDropShadow": "\(primitive) dx dy stdDeviation",
            "feFlood": primitive, "feFuncA": transfer, "feFuncB": transfer, "feFuncG": transfer,
            "feFuncR": transfer,
            "feGaussianBlur": "\(primitive) stdDeviation edgeMode",
            "feImage": "\(primitive) \(link) preserveAspectRatio", "feMerge": primitive,
            "feMergeNode": "in", "feMorphology": "\(primitive) operator radius",
            "feOffset": "\(primitive) dx dy", "fePointLight": "x y z",
            "feSpecularLighting":
                "\(primitive) surfaceScale specularConstant specularExponent kernelUnitLength",
            "feTile": primitive,
            "feSpotLight": "x y z pointsAtX pointsAtY pointsAtZ specularExponent limitingConeAngle",
            "feTurbulence": "\(primitive) baseFrequency numOctaves seed stitchTiles type",
        ]
        return Dictionary(uniqueKeysWithValues: table.map { ($0, words($1)) })
    }()

    /// What any element may have: core attributes and presentation attributes.
    static let common = Set(
        words(
            """
            id class style lang tabindex autofocus role focusable requiredExtensions requiredFeatures systemLanguage \
            externalResourcesRequired alignment-baseline baseline-shift clip clip-path clip-rule color color-interpolation \
            color-interpolation-filters color-profile color-rendering cursor direction display dominant-baseline enable-background fill \
            fill-opacity fill-rule filter flood-color flood-opacity font font-family font-size font-size-adjust font-stretch font-style \
            font-variant font-weight glyph-orientation-horizontal glyph-orientation-vertical image-rendering isolation kerning \
            letter-spacing lighting-color marker marker-end marker-mid marker-start mask mask-type mix-blend-mode opacity overflow \
            paint-order pointer-events shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap \
            stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration text-overflow text-rendering \
            transform transform-origin unicode-bidi vector-effect visibility white-space word-spacing writing-mode
            """))

    /// Elements of SVG 1.1 and of drawing programs that browsers pass over without harm.
    static let retiredElements = words(
        """
        altGlyph altGlyphDef altGlyphItem color-profile cursor font font-face font-face-format font-face-name font-face-src font-face-uri \
        glyph glyphRef hkern vkern missing-glyph tref flowRoot flowRegion flowPara flowSpan solidColor hatch hatchpath meshgradient
        """)

    static let events = words(
        """
        click dblclick auxclick contextmenu mousedown mouseup mouseover mouseout mousemove mouseenter mouseleave focus blur focusin \
        focusout activate keydown keyup keypress pointerdown pointerup pointerover pointerout pointerenter pointerleave pointermove \
        touchstart touchend touchmove wheel scroll resize load SVGLoad animationstart animationend animationiteration transitionend
        """)

    /// Attributes whose value is one number or length, on any element that is not text.
    static let scalars = words(
        """
        opacity fill-opacity stroke-opacity stop-opacity flood-opacity stroke-width stroke-dashoffset x y width height cx cy r rx ry \
        x1 y1 x2 y2 fx fy offset startOffset
        """)

    static let paints = words("fill stroke color stop-color flood-color lighting-color")
    static let transforms = words("transform gradientTransform patternTransform")

    /// Font names that every browser maps to something of its own.
    static let genericFamilies = words(
        """
        serif sans-serif monospace cursive fantasy system-ui ui-serif ui-sans-serif ui-monospace ui-rounded math emoji fangsong \
        -apple-system blinkmacsystemfont initial
        """)

    static func words(_ text: String) -> [String] {
        text.utf8.split(separator: 0x20).map { String(decoding: $0, as: UTF8.self) }
    }
}
