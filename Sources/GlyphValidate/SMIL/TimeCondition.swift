import GlyphSupport

/// One entry of a `begin` or `end` list.
enum TimeCondition {
    case offset(Double)
    /// `id.begin`, `id.end` or `id.repeat(n)`.
    case syncbase(id: String, hasBareHyphen: Bool)
    case event(id: String?, name: String, hasBareHyphen: Bool)
    /// `indefinite`, which waits for a script or a link.
    case indefinite
    case malformed

    init(_ entry: String) {
        if entry == "indefinite" || entry.hasPrefix("accessKey(") || entry.hasPrefix("wallclock(") {
            self = .indefinite
        } else if let offset = Self.signedOffset(entry[...]) {
            self = .offset(offset)
        } else {
            self = Self.reference(entry[...])
        }
    }

    private static func signedOffset(_ text: Substring) -> Double? {
        let isSigned = text.first == "+" || text.first == "-"
        return ClockValue(text.dropFirst(isSigned ? 1 : 0)).map {
            text.first == "-" ? -$0.seconds : $0.seconds
        }
    }

    private static func reference(_ entry: Substring) -> TimeCondition {
        var head = entry
        if let sign = entry.lastIndex(where: { $0 == "+" || $0 == "-" }), signedOffset(entry[sign...]) != nil
        {
            head = entry[..<sign]
        }
        // A backslash makes the next character part of the id.
        var (parts, isEscaped, hasBareHyphen) = ([""], false, false)
        for character in head.trimmed {
            if character == ".", !isEscaped {
                parts.append("")
            } else if character != "\\" || isEscaped {
                parts[parts.count - 1].append(character)
                hasBareHyphen = hasBareHyphen || character == "-" && !isEscaped
            }
            isEscaped = !isEscaped && character == "\\"
        }
        let name = parts[parts.count - 1]
        let isRepeat = name.hasPrefix("repeat(") && name.hasSuffix(")")
        guard parts.count <= 2, !parts[0].isEmpty, !name.isEmpty,
            isRepeat || name.allSatisfy({ $0.isLetter || $0 == "_" }),
            !parts[0].contains(where: { $0.isWhitespace || $0 == "," })
        else { return .malformed }
        if parts.count == 2,
            isRepeat || ["begin", "end", "beginEvent", "endEvent", "repeatEvent"].contains(name)
        {
            return .syncbase(id: parts[0], hasBareHyphen: hasBareHyphen)
        }
        return .event(id: parts.count == 2 ? parts[0] : nil, name: name, hasBareHyphen: hasBareHyphen)
    }
}
