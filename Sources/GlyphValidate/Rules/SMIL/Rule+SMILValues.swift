import GlyphSVGModel
import GlyphSupport

extension Rule {
    static let smilValues = Rule(
        "smil-values", .error,
        why:
            "An animation with nothing to go to, an empty item in values, or a value that its attribute cannot take, does not play."
    ) { (animation: SMILAnimation) in
        guard !animation.isTimer else { return nil }
        if let complaint = missingValues(in: animation) { return complaint }
        if let complaint = emptyValue(in: animation) { return complaint }
        return unfitValue(in: animation)
    }

    private static func missingValues(in animation: SMILAnimation) -> Complaint? {
        let element = animation.element
        let hasValues = animation.values != nil || element["to"] != nil || element["by"] != nil
        let hasPath = animation.followsPath || animation.keyPoints != nil
        if hasValues || hasPath { return nil }
        let hint =
            switch element.name {
            case "animateMotion": "add a path or an <mpath>"
            case "set": "add to"
            default: "add values, or from and to"
            }
        return Complaint("<\(element.name)> has nothing to go to, so it never plays", hint: hint)
    }

    private static func emptyValue(in animation: SMILAnimation) -> Complaint? {
        guard let values = animation.values, values.contains("") else { return nil }
        let mayBeEmpty = ["class", "href", "xlink:href"].contains(animation.attributeName)
        if mayBeEmpty { return nil }
        return Complaint("values has an empty item, so the animation never plays", hint: "remove the extra ;")
    }

    /// Only attributes that take one number or one colour are checked.
    private static func unfitValue(in animation: SMILAnimation) -> Complaint? {
        guard animation.element.name == "animate" || animation.isSet else { return nil }
        guard let name = animation.attributeName else { return nil }
        let takesNumber = takesOneNumber(name, onElementNamed: animation.target?.name)
        guard takesNumber || Vocabulary.paintProperties.contains(name) else { return nil }
        let unfit = animation.givenValues.first { value in
            takesNumber ? !mayBeOneNumber(value) : !mayBePaint(value, of: name)
        }
        guard let unfit else { return nil }
        let kind = takesNumber ? "number" : "colour"
        return Complaint(
            "\(name) cannot be \(unfit.quoted), so the animation does not play",
            hint: "give one \(kind) for each value, with ; between them")
    }

    private static func takesOneNumber(_ attribute: String, onElementNamed element: String?) -> Bool {
        // On text, attributes such as x take a list, with a number for each character.
        let isText = element == "text" || element == "tspan"
        return isText ? attribute == "opacity" : Vocabulary.scalarAttributes.contains(attribute)
    }

    private static func mayBeOneNumber(_ value: String) -> Bool {
        if Double(decimal: value) != nil { return true }
        let words = Tokenizer.tokens(in: value, at: 0).words
        if words.isWideKeyword { return true }
        // The result of a function is not known, but a comma outside it is surely meant as a semicolon.
        if words.first?.kind == .function { return !words.contains { $0.isDelimiter(",") } }
        guard words.count == 1 else { return false }
        return words[0].isNumeric || value == "auto"
    }

    private static func mayBePaint(_ value: String, of attribute: String) -> Bool {
        PaintCheck.fault(in: attribute, Tokenizer.tokens(in: value, at: 0).words) == nil
    }
}
