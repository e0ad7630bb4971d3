import GlyphEffects
import GlyphGraphics
import GlyphSupport

// Reads a parameter that an effect file declares.
extension Parameter {
    private static let declarationKeys = ["default", "unit", "min", "max", "help"]
    private static let reservedNames =
        PlaceVariable.reservedNames + EffectFile.Timing.parameterNames + [
            TrackPlan.PaletteEntry.baseName, "help",
        ]
    /// How far from zero an angle or a plain number may be.
    private static let largestNumber = 1e6

    /// Reads `fall: 10px`, or the long form `fall: {default: 10, unit: px, min: 0, max: 50, help: …}`.
    init(declaredBy declaration: Setting) throws {
        let name = declaration.name
        guard Self.isAllowed(name: name) else {
            throw Diagnostic(
                "a parameter cannot be called \(name.quoted)",
                hint: "use another name, of letters, digits and hyphens", at: declaration.location)
        }
        let keys = try Self.keys(of: declaration)
        guard let defaultKey = keys["default"] else {
            throw Diagnostic("\(name) has no default", hint: "add one, as in {default: 10, unit: px}")
        }
        let help = try keys["help"]?.text() ?? ""
        let unit = try keys["unit"]?.text().lowercased() ?? Self.unit(impliedBy: defaultKey.text())

        if unit == "color" {
            let color = try defaultKey.located { try RGBA(css: defaultKey.text(), for: name) }
            self.init(name, color: color, help: help)
        } else {
            let quantity = try Self.quantity(of: name, unit: unit, keys: keys)
            let number = try defaultKey.located { try defaultKey.defaultNumber(quantity, for: name) }
            self.init(name, quantity, default: number, help: help)
        }
    }

    private static func isAllowed(name: String) -> Bool {
        guard name.first?.isLetter == true, !reservedNames.contains(name) else { return false }
        return name.allSatisfy { character in
            character.isASCII && (character.isLetter || character.isNumber || character == "-")
        }
    }

    /// The keys of the long form. The short form is only a default.
    private static func keys(of declaration: Setting) throws -> [Setting] {
        guard let yaml = declaration.yaml, yaml.isMapping else {
            return [Setting("default", declaration.value, origin: declaration.origin)]
        }
        return try yaml.settings(for: "a parameter", allowing: declarationKeys)
    }

    private static func unit(impliedBy defaultText: String) -> String {
        if defaultText.hasSuffix("em") { return "px" }
        return ["px", "s"].first(where: defaultText.hasSuffix) ?? "number"
    }

    /// The range of a unit, with the bounds that `min` and `max` give in place of its own.
    private static func quantity(of name: String, unit: String, keys: [Setting]) throws -> Quantity {
        guard let usual = usualQuantity(unit: unit) else {
            let unknownUnit = Diagnostic.unknown("unit", unit, among: ["px", "s", "deg", "number", "color"])
            throw unknownUnit.located(at: keys["unit"]?.valueLocation)
        }
        // A bound may be negative, even for a unit that usually is not.
        let largest = usual.range.upperBound
        let boundRange = Quantity(usual.unit, -largest...largest)
        func bound(_ key: String) throws -> Double? {
            guard let setting = keys[key] else { return nil }
            return try setting.located { try setting.number(boundRange) }
        }
        let lower = try bound("min") ?? usual.range.lowerBound
        let upper = try bound("max") ?? usual.range.upperBound
        guard lower <= upper else {
            throw Diagnostic("the min of \(name) is above its max", hint: "swap them")
        }
        return Quantity(usual.unit, lower...upper)
    }

    private static func usualQuantity(unit: String) -> Quantity? {
        switch unit {
        case "px": .length
        case "s": .time
        case "deg", "number": Quantity(.none, -largestNumber...largestNumber)
        default: nil
        }
    }
}

extension Setting {
    /// The default of a parameter. A length is for text of the reference size, and so may be given in em.
    func defaultNumber(_ quantity: Quantity, for name: String) throws(Diagnostic) -> Double {
        let typed = try text().trimmed.lowercased()
        guard quantity.unit == .pixels, typed.hasSuffix("em"), let ems = Double(decimal: typed.dropLast(2))
        else {
            return try quantity.parse(text(), for: name)
        }
        return try quantity.check(ems * referenceFontSize, for: name)
    }
}
