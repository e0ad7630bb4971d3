import GlyphSupport

/// What one entry of a `begin` or `end` list waits for.
///
/// `hasBareHyphen` marks a hyphen with no backslash before it, which Firefox reads as a minus sign.
package enum TimeCondition {
    /// Seconds from when the document loads.
    case offset(Double)
    /// `id.begin`, `id.end` or `id.repeat(n)`.
    case syncbase(id: String, hasBareHyphen: Bool)
    case event(id: String?, name: String, hasBareHyphen: Bool)
    /// `indefinite`, which waits for a script or a link, or else a key press or a time of day.
    case indefinite
    case malformed

    /// Text such as `intro.end`, split at its dots. A backslash makes the next character part of a name.
    private struct DottedName {
        /// Never empty.
        private(set) var parts = [""]
        private(set) var hasBareHyphen = false

        init(_ text: String) {
            var isEscaped = false
            for character in text {
                if isEscaped {
                    parts[parts.count - 1].append(character)
                    isEscaped = false
                } else if character == "\\" {
                    isEscaped = true
                } else if character == "." {
                    parts.append("")
                } else {
                    parts[parts.count - 1].append(character)
                    if character == "-" { hasBareHyphen = true }
                }
            }
        }
    }

    private static let syncbaseNames = ["begin", "end", "beginEvent", "endEvent", "repeatEvent"]

    init(_ entry: String) {
        if entry == "indefinite" || entry.hasPrefix("accessKey(") || entry.hasPrefix("wallclock(") {
            self = .indefinite
        } else if let seconds = Self.signedSeconds(entry[...]) {
            self = .offset(seconds)
        } else {
            self = Self.syncbaseOrEvent(DottedName(Self.droppingOffset(from: entry[...]).trimmed))
        }
    }

    private static func signedSeconds(_ text: Substring) -> Double? {
        let isNegative = text.first == "-"
        let hasSign = isNegative || text.first == "+"
        guard let value = ClockValue.parse(hasSign ? text.dropFirst() : text) else { return nil }
        return isNegative ? -value.seconds : value.seconds
    }

    /// `intro.end` for `intro.end+1s`.
    private static func droppingOffset(from entry: Substring) -> Substring {
        // The number may have signs of its own, as in `+ -1e-2s`, so the first sign that a time follows is taken.
        let signs = entry.indices.filter { entry[$0] == "+" || entry[$0] == "-" }.suffix(3)
        return signs.first { signedSeconds(entry[$0...]) != nil }.map { entry[..<$0] } ?? entry
    }

    private static func syncbaseOrEvent(_ dotted: DottedName) -> TimeCondition {
        let parts = dotted.parts
        guard parts.count <= 2, !parts.contains("") else { return .malformed }
        guard !parts[0].contains(where: { $0.isWhitespace || $0 == "," }) else { return .malformed }
        let id = parts.count == 2 ? parts[0] : nil
        let name = parts[parts.count - 1]
        let isRepeat = name.hasPrefix("repeat(") && name.hasSuffix(")")
        guard isRepeat || name.allSatisfy({ $0.isLetter || $0 == "_" }) else { return .malformed }
        if let id, isRepeat || syncbaseNames.contains(name) {
            return .syncbase(id: id, hasBareHyphen: dotted.hasBareHyphen)
        }
        return .event(id: id, name: name, hasBareHyphen: dotted.hasBareHyphen)
    }
}
