import GlyphMarkup
import GlyphSupport

/// An `animate`, `animateTransform`, `animateMotion` or `set` element.
package final class SMILAnimation {
    /// One entry of a `begin` or `end` list.
    package struct TimeEntry {
        package let text: String
        package let condition: TimeCondition
    }

    private static let atLoad = [TimeEntry(text: "0s", condition: .offset(0))]

    package let element: SourceElement
    /// The element that it animates; `nil` if its `href` names nothing.
    package let target: SourceElement?

    package let isSet, isMotion, isTransform: Bool
    /// Whether the begin or the end of another animation, or its own, refers to it.
    package private(set) var isAwaited = false

    /// Values for `calcMode` and the lists, in place of the element's own.
    private var assumed: [String: String] = [:]

    /// The animation as a fix would leave it.
    package init(_ animation: SMILAnimation, assuming assumed: [String: String]) {
        element = animation.element
        target = animation.target
        isSet = animation.isSet
        isMotion = animation.isMotion
        isTransform = animation.isTransform
        self.assumed = assumed
    }

    package init(_ element: SourceElement, elementsByID: [String: SourceElement]) {
        self.element = element
        isSet = element.name == "set"
        isMotion = element.name == "animateMotion"
        isTransform = element.name == "animateTransform"
        if let href = element.href, !href.isEmpty {
            target = href.fragmentID.flatMap { elementsByID[$0] }
        } else {
            target = element.parent
        }
    }

    static func noteWhichAreAwaited(among animations: [SMILAnimation]) {
        let ids = Set(animations.flatMap(\.awaitedIDs))
        guard !ids.isEmpty else { return }
        for animation in animations {
            animation.isAwaited = animation.element["id"].map(ids.contains) ?? false
        }
    }

    /// The ids of the animations that it waits for, to begin or to end.
    package var awaitedIDs: [String] {
        guard element.mayHave("begin") || element.mayHave("end") else { return [] }
        return (begins + ends).compactMap { entry in
            if case .syncbase(let id, _) = entry.condition { id } else { nil }
        }
    }

    /// Whether it is only a clock for other animations, and is not meant to change anything.
    package var isTimer: Bool {
        guard isAwaited, !followsPath else { return false }
        return givenValues.isEmpty || (givenValues.count > 1 && Set(givenValues).count == 1)
    }

    package var transformType: String { element["type"] ?? "translate" }

    package var calcMode: String {
        if isSet { return "discrete" }
        return written("calcMode") ?? (isMotion ? "paced" : "linear")
    }

    /// Whether it adds to the value beneath it. One with only `by` always does.
    package var isAdditive: Bool {
        if element["additive"] == "sum" { return true }
        return element["by"] != nil && startsFromCurrentValue
    }

    /// Whether it gives no first value of its own.
    package var startsFromCurrentValue: Bool { element["from"] == nil && values == nil }

    package lazy var attributeName = element["attributeName"]
    /// `dur` in seconds; `nil` if it is missing or is not a clock value.
    package var duration: Double? { clock?.seconds }
    package lazy var clock = element["dur"].flatMap(ClockValue.parse)

    package lazy var values = isSet ? nil : list("values")
    package lazy var keyTimes = isSet ? nil : list("keyTimes")
    package lazy var keySplines = isSet ? nil : list("keySplines")
    package lazy var keyPoints = isMotion ? list("keyPoints") : nil
    package lazy var begins = timeEntries(in: "begin") ?? Self.atLoad

    package lazy var ends = timeEntries(in: "end") ?? []

    /// `values`, or else `from` and one of `to` and `by`. Chromium reads no others.
    package lazy var givenValues: [String] = {
        if let values { return values }
        if isSet { return [element["to"]?.trimmed].compactMap { $0 } }
        let start = element["from"]?.trimmed
        let end = (element["to"] ?? element["by"])?.trimmed
        return [start == "" ? nil : start, end].compactMap { $0 }
    }()

    /// Whether it is an `animateMotion` with a `path` or an `<mpath>`.
    package var followsPath: Bool {
        guard isMotion else { return false }
        return element["path"] != nil || element.children.contains { $0.name == "mpath" }
    }

    /// How many values `keyTimes` and `keySplines` must agree with; `nil` along a path,
    /// where that is not known.
    package var valueCount: Int? {
        if let keyPoints { return keyPoints.count }
        if followsPath { return nil }
        // Without a list, there is a start and an end.
        return values?.count ?? 2
    }

    /// How many seconds it runs each time it begins, with its repeats and without any freeze.
    package var activeDuration: Double {
        let oneRun = duration ?? .infinity
        guard let repeatDur = element["repeatDur"] else { return oneRun * (repeatCount ?? 1) }
        let limit = ClockValue.parse(repeatDur)?.seconds ?? .infinity
        return min(oneRun * (repeatCount ?? .infinity), limit)
    }

    /// When it plays, in seconds, if that is one fixed stretch.
    package var interval: ClosedRange<Double>? {
        guard begins.count == 1, case .offset(let start) = begins[0].condition else { return nil }
        guard start.isFinite, element["end"] == nil, element["max"] == nil else { return nil }
        let length = activeDuration
        return length > 0 ? start...(start + length) : nil
    }

    /// The entries of `begin` or `end`; `nil` if the attribute is missing.
    package func timeEntries(in attribute: String) -> [TimeEntry]? {
        guard let items = list(attribute) else { return nil }
        return items.filter { !$0.isEmpty }.map { TimeEntry(text: $0, condition: TimeCondition($0)) }
    }

    private func written(_ attribute: String) -> String? {
        assumed.isEmpty ? element[attribute] : assumed[attribute] ?? element[attribute]
    }

    private var repeatCount: Double? {
        guard let text = element["repeatCount"]?.trimmed else { return nil }
        return text == "indefinite" ? .infinity : Double(decimal: text)
    }

    /// The items between semicolons, of which there is at least one. A semicolon at the very end is ignored.
    private func list(_ attribute: String) -> [String]? {
        guard let text = written(attribute) else { return nil }
        var bytes = text
        var items = bytes.withUTF8 {
            $0.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map(\.trimmedText)
        }
        if items.count > 1, items.last == "" { items.removeLast() }
        return items
    }
}
