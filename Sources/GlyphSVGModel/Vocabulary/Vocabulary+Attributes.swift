extension Vocabulary {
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
