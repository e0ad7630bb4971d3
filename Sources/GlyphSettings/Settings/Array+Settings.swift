import GlyphHeading
import GlyphSupport

extension [Setting] {
    /// The last setting of this name.
    package subscript(name: String) -> Setting? { last { $0.name == name } }

    /// The setting of a general option.
    subscript(option name: String) -> Setting? { last { $0.name == name && !$0.isLeftToEffect } }

    /// The setting of this key, if it comes from a file. Anywhere else, the name has no special meaning.
    subscript(key: FileKey) -> Setting? {
        guard let setting = self[key.rawValue], setting.isFromFile else { return nil }
        return setting
    }

    /// Refuses every key that is not one of `names`.
    package func check(allowing names: [String]) throws(DiagnosticList) {
        var problems = DiagnosticList()
        for setting in self where !names.contains(setting.name) {
            let unknownKey = Diagnostic.unknown("key", setting.name, among: names)
            problems.add(unknownKey.located(at: setting.location))
        }
        try problems.check()
    }

    /// The settings that can only be meant for an effect: those with no other meaning, and those inside `set`,
    /// `enter` or `exit`.
    func effectSettings(problems: inout DiagnosticList) -> [Setting] {
        let unclaimed = filter { setting in
            let isFileKey = setting.isFromFile && FileKey(rawValue: setting.name) != nil
            return !isFileKey && setting.option == nil
        }
        let assigned = problems.read(self["set"]) { try $0.assignments() } ?? []
        let ofSlots = EffectSlot.allCases.flatMap { slot in
            problems.attempt { try slot.parameterSettings(in: self) } ?? []
        }
        return unclaimed + ofSlots + assigned
    }
}
