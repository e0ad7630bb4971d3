import GlyphSettings

extension OptionSpec {
    /// The option as help shows it: its short form, its long form and the word for its value.
    var synopsis: String {
        let shortForm = short.map { "-\($0), " } ?? ""
        let argument =
            switch value {
            case .flag: ""
            case .one, .color, .paint, .file, .many, .number: " " + (value.placeholder ?? "")
            case .choice(let choices): " " + choices.joined(separator: "|")
            }
        return shortForm + "--" + name + argument
    }
}
