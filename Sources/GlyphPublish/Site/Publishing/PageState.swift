import GlyphPlatform
import GlyphRecords
import GlyphSupport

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

/// A date as front matter has it, such as `2026-03-01T09:00:00+01:00` or `Mar 1, 2026`.
struct WrittenDate {
    /// The time that it would be in UTC.
    let asUTC: Date
    /// The seconds by which its zone is ahead of UTC, if it gives them.
    private(set) var zoneOffset: TimeInterval?
    /// Whether something follows the date that may be a zone, such as `EST`.
    private(set) var hasUnknownZone = false

    private static let months = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ]

    /// `nil` unless it has a day, a month and a year of four digits, in an order that can be told.
    init?(_ text: String) {
        let text = text.lowercased()
        // The time starts with the digits before the first colon.
        let beforeColon = text.prefix { $0 != ":" }
        let hourLength =
            beforeColon.count == text.count ? 0 : beforeColon.reversed().prefix(while: \.isNumber).count
        let dayPart = beforeColon.dropLast(hourLength)
        guard let day = Self.start(ofDay: dayPart) else { return nil }

        let timePart = text[dayPart.endIndex...]
        let clock = timePart.prefix { $0.isNumber || $0 == ":" || $0 == "." }
        var seconds = Self.seconds(in: clock.split(separator: ":"))
        var zone = timePart[clock.endIndex...].trimmed
        if zone.hasPrefix("am") || zone.hasPrefix("pm") {
            let halfDay = 12.0 * 3600
            seconds = seconds.truncatingRemainder(dividingBy: halfDay) + (zone.hasPrefix("pm") ? halfDay : 0)
            zone = zone.dropFirst(2).trimmed
        }
        asUTC = day + seconds
        zoneOffset = Self.offset(ofZone: zone)
        hasUnknownZone = zoneOffset == nil && !zone.isEmpty
    }

    private static func start(ofDay text: Substring) -> Date? {
        let numbers = text.split { !$0.isASCII || !$0.isNumber }
        let namedMonth = text.split { !$0.isLetter }.compactMap {
            months.firstIndex(of: String($0.prefix(3)))
        }.first
        var parts = numbers.compactMap { Int($0) }
        if let namedMonth, numbers.count == 2 {
            parts = [parts.max() ?? 0, namedMonth + 1, parts.min() ?? 0]
        }
        guard parts.count == 3, (1000...9999).contains(parts[0]) || numbers[0] == "0001",
            (1...12).contains(parts[1]), (1...31).contains(parts[2])
        else { return nil }
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar.date(from: DateComponents(year: parts[0], month: parts[1], day: parts[2]))
    }

    private static func seconds(in hoursMinutesAndSeconds: [Substring]) -> TimeInterval {
        zip(hoursMinutesAndSeconds, [3600.0, 60, 1]).map { (Double($0.prefix(9)) ?? 0) * $1 }.reduce(0, +)
    }

    private static func offset(ofZone zone: String) -> TimeInterval? {
        if ["z", "utc", "gmt"].contains(zone) { return 0 }
        let digits = zone.dropFirst().prefix { $0 != " " }.filter { $0 != ":" }
        guard let sign = ["+": 1.0, "-": -1.0][zone.prefix(1)], digits.count == 4, Int(digits) != nil else {
            return nil
        }
        return sign * seconds(in: [digits.prefix(2), digits.suffix(2)])
    }
}
