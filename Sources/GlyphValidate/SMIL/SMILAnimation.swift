import GlyphMarkup
import GlyphSupport

/// An `animate`, `animateTransform`, `animateMotion` or `set` element.
final class SMILAnimation {
    static let elementNames = ["animate", "animateTransform", "animateMotion", "set"]

    let element: SourceElement
    /// `nil` if its `href` names nothing.
    let target: SourceElement?

    init(_ element: SourceElement, ids: [String: SourceElement]) {
        self.element = element
        target =
            element.href.flatMap { $0.isEmpty ? nil : $0 }.map { $0.fragment.flatMap { ids[$0] } }
            ?? element.parent
    }

    var isSet: Bool { element.name == "set" }
    var isMotion: Bool { element.name == "animateMotion" }
    var isTransform: Bool { element.name == "animateTransform" }
    var transformType: String { element["type"] ?? "translate" }
    var calcMode: String { isSet ? "discrete" : element["calcMode"] ?? (isMotion ? "paced" : "linear") }
    var isAdditive: Bool {
        element["additive"] == "sum" || element["by"] != nil && element["from"] == nil && values == nil
    }

    lazy var attributeName = element["attributeName"]
    lazy var duration = element["dur"].flatMap(ClockValue.init)?.seconds
    lazy var values = isSet ? nil : list("values")
    lazy var keyTimes = isSet ? nil : list("keyTimes")
    lazy var keySplines = isSet ? nil : list("keySplines")
    lazy var keyPoints = isMotion ? list("keyPoints") : nil
    lazy var begins = conditions("begin") ?? [(text: "0s", condition: .offset(0))]

    /// `values`, or else whichever of `from`, `to` and `by` there are.
    lazy var givenValues =
        values ?? (isSet ? ["to"] : ["from", "to", "by"]).compactMap { element[$0]?.trimmed }

    /// How many values `keyTimes` and `keySplines` must agree with; `nil` along a path, where that is not known.
    var valueCount: Int? {
        if let keyPoints { return keyPoints.count }
        if isMotion, element["path"] != nil || element.children.contains(where: { $0.name == "mpath" }) {
            return nil
        }
        return values?.count ?? 2
    }

    /// How long one start of it lasts, without any freeze.
    var activeDuration: Double {
        let count = element["repeatCount"].flatMap {
            $0.trimmed == "indefinite" ? .infinity : Double(decimal: $0.trimmed)
        }
        let limit = element["repeatDur"].map { ClockValue($0)?.seconds ?? .infinity }
        return min((duration ?? .infinity) * (count ?? (limit == nil ? 1 : .infinity)), limit ?? .infinity)
    }

    /// When it plays, if that is one fixed stretch.
    var interval: ClosedRange<Double>? {
        guard begins.count == 1, case .offset(let start) = begins[0].condition, element["end"] == nil,
            activeDuration > 0
        else { return nil }
        return start.isFinite ? start...start + activeDuration : nil
    }

    func conditions(_ attribute: String) -> [(text: String, condition: TimeCondition)]? {
        list(attribute)?.filter { !$0.isEmpty }.map { ($0, TimeCondition($0)) }
    }

    /// The items between semicolons. One at the very end starts no item.
    private func list(_ attribute: String) -> [String]? {
        guard let text = element[attribute] else { return nil }
        let items = text.utf8.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map(
            \.trimmedText)
        return items.count > 1 && items[items.count - 1].isEmpty ? items.dropLast() : items
    }
}
