/// Checks the values of the properties that SVG animations most often get wrong.
enum PropertyCheck {
    /// The filter functions whose arguments need a unit, and the usual one.
    private static let filterUnits = ["blur": "px", "drop-shadow": "px", "hue-rotate": "deg"]

    static func fault(in property: String, _ value: [Token]) -> ValueFault? {
        switch property {
        case "transform":
            return TransformCheck.fault(in: value)
        case "clip-path":
            let shapes = value.filter { $0.address == nil }
            return UnitCheck.fault(in: shapes.flatMap(\.children), unit: "px")
        case "translate", "transform-origin", "offset-distance", "text-shadow":
            return UnitCheck.fault(in: value, unit: "px")
        case "rotate":
            return faultInRotate(value.words)
        case "filter":
            return faultInFilter(value)
        case "transition-duration", "transition-delay":
            return UnitCheck.fault(in: value, unit: "s")
        default:
            guard property.hasPrefix("animation") else { return nil }
            return AnimationValue(property: property, value).fault
        }
    }

    /// The angle comes last, unless it stands before the three plain numbers of an axis.
    private static func faultInRotate(_ words: [Token]) -> ValueFault? {
        let isAngleThenAxis = words.count == 4 && words[0].kind == .dimension
        guard !isAngleThenAxis, let angle = words.last else { return nil }
        return UnitCheck.fault(in: [angle], unit: "deg")
    }

    private static func faultInFilter(_ value: [Token]) -> ValueFault? {
        for function in value {
            guard let name = function.functionName, let unit = filterUnits[name] else { continue }
            if let fault = UnitCheck.fault(in: function.children, unit: unit) { return fault }
        }
        return nil
    }
}
