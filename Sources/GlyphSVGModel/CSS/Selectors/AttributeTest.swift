/// An attribute selector, such as `[href^="#" i]`.
package struct AttributeTest {
    enum Operation: String {
        case exists = ""
        case equals = "="
        case containsWord = "~="
        case equalsOrStartsHyphenated = "|="
        case startsWith = "^="
        case endsWith = "$="
        case contains = "*="
    }

    let name: String
    let operation: Operation
    package let value: String
    let ignoresCase: Bool

    /// Reads the words between the brackets; `nil` if they are not understood.
    init?(_ words: [Token]) {
        guard let name = words.first, name.kind == .ident else { return nil }
        let symbols = words.dropFirst().prefix { $0.kind == .delimiter }
        guard let operation = Operation(rawValue: symbols.map(\.text).joined()) else { return nil }
        let valueAndFlag = words.dropFirst(1 + symbols.count)
        self.name = name.text
        self.operation = operation
        value = valueAndFlag.first?.text ?? ""
        ignoresCase = valueAndFlag.dropFirst().first?.keyword == "i"
    }

    func accepts(_ attributeValue: String) -> Bool {
        let actual = ignoresCase ? attributeValue.lowercased() : attributeValue
        let wanted = ignoresCase ? value.lowercased() : value
        switch operation {
        case .exists: return true
        case .equals: return actual == wanted
        case .containsWord: return actual.split(whereSeparator: \.isWhitespace).contains(wanted[...])
        case .equalsOrStartsHyphenated: return actual == wanted || actual.hasPrefix(wanted + "-")
        case .startsWith: return !wanted.isEmpty && actual.hasPrefix(wanted)
        case .endsWith: return !wanted.isEmpty && actual.hasSuffix(wanted)
        case .contains:
            let bytes = actual.utf8
            return !wanted.isEmpty && bytes.indices.contains { bytes[$0...].starts(with: wanted.utf8) }
        }
    }
}
