import GlyphPlatform
import GlyphRecords

/// What the fields of a page say about publishing it, by the rules of Hugo and of Jekyll at once.
///
/// A field counts against the page unless it plainly allows it.
struct PageState {
    /// The fields that say when a page is first published, and when it no longer is.
    var startNames = ["date", "publishdate", "pubdate", "published"]
    var endNames = ["expirydate", "unpublishdate"]
    /// Whether the site has a time zone of its own for the dates that name none.
    var hasOwnZone = false
    let now: Date

    /// What both generators read as true, and as false.
    private static let yes = ["true", "yes", "on"]
    private static let no = ["false", "no", "off"]

    /// The names of the fields that keep a page from being published, or may.
    func objections(in record: Record) -> [String] {
        func lacks(_ name: String, oneOf words: [String]) -> Bool {
            record.fault(in: name) != nil || record[name].map { !words.contains($0.lowercased()) } == true
        }
        var names = ["draft", "headless"].filter { lacks($0, oneOf: Self.no + ["0"]) }
        names += ["build.render", "_build.render"].filter { lacks($0, oneOf: ["always", "true"]) }
        names += startNames.filter { name in
            lacks(name, oneOf: name == "published" ? Self.yes : []) && !hasPassed(record[name])
        }
        names += endNames.filter { name in
            guard lacks(name, oneOf: []) else { return false }
            return record[name].flatMap(times).map { $0.lowerBound <= now } ?? true
        }
        return names
    }

    /// Whether a file's name starts with a day that may not have come.
    func isDatedAhead(_ name: String) -> Bool {
        times(of: String(name.prefix(10))).map { $0.upperBound > now } ?? false
    }

    private func hasPassed(_ date: String?) -> Bool {
        date.flatMap(times).map { $0.upperBound <= now } ?? false
    }

    /// The times that a date may stand for; `nil` if it cannot be read.
    private func times(of text: String) -> ClosedRange<Date>? {
        guard let date = WrittenDate(text) else { return nil }
        if let offset = date.zoneOffset { return (date.asUTC - offset)...(date.asUTC - offset) }
        // Zones run from 14 hours ahead of UTC to 12 behind.
        if hasOwnZone || date.hasUnknownZone { return (date.asUTC - 14 * 3600)...(date.asUTC + 12 * 3600) }
        // Hugo takes it to be in UTC, and Jekyll in the zone of the machine.
        let local = date.asUTC - Self.localOffset(at: date.asUTC)
        return min(date.asUTC, local)...max(date.asUTC, local)
    }

    /// FoundationEssentials knows no zone but UTC.
    private static func localOffset(at date: Date) -> TimeInterval {
        var seconds = time_t(date.timeIntervalSince1970)
        var parts = tm()
        localtime_r(&seconds, &parts)
        return TimeInterval(parts.tm_gmtoff)
    }
}
