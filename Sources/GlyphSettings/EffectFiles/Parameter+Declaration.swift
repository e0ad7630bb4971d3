import GlyphEffects
import GlyphGraphics
import GlyphSupport

extension Parameter {
    /// A parameter as an effect file declares it. It may not have one of the `reserved` names.
    init(declaredBy setting: Setting, reserved: [String]) throws {
        let name = setting.name
        guard name.first?.isLetter == true,
            name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }),
            !reserved.contains(name)
        else {
            throw Diagnostic(
                "a parameter cannot be called \(name.quoted)",
                hint: "use another name, of letters, digits and hyphens", at: setting.location)
        }
        var keys = [Setting("default", setting.value, at: setting.location)]
        if case .file(let yaml) = setting.value, case .mapping = yaml.content {
            keys = try yaml.settings(for: "a parameter", allowing: ["default", "unit", "min", "max", "help"])
        }
        guard let usual = keys["default"] else {
            throw Diagnostic("\(name) has no default", hint: "add one, as in {default: 10, unit: px}")
        }
        let help = try keys["help"]?.text() ?? ""
        let unit =
            try keys["unit"]?.text().lowercased() ?? ["px", "s"].first(where: usual.text().hasSuffix)
            ?? "number"
        if unit == "color" {
            self.init(name, color: try usual.located { try RGBA(css: usual.text(), for: name) }, help: help)
            return
        }
        let quantities: [String: Quantity] = [
            "px": .length, "s": .time, "deg": Quantity(.none, -1e6...1e6),
            "number": Quantity(.none, -1e6...1e6),
        ]
        guard let widest = quantities[unit] else {
            throw Diagnostic.unknown("unit", unit, among: ["px", "s", "deg", "number", "color"]).located(
                at: keys["unit"]?.valueLocation)
        }
        let signed = Quantity(widest.unit, -widest.range.upperBound...widest.range.upperBound)
        let lower =
            try keys["min"].map { key in try key.located { try key.number(signed) } }
            ?? widest.range.lowerBound
        let upper =
            try keys["max"].map { key in try key.located { try key.number(signed) } }
            ?? widest.range.upperBound
        guard lower <= upper else {
            throw Diagnostic("the min of \(name) is above its max", hint: "swap them")
        }
        let quantity = Quantity(widest.unit, lower...upper)
        self.init(
            name, quantity, default: try usual.located { try quantity.parse(usual.text(), for: name) },
            help: help)
    }
}
