import GlyphPlatform
import GlyphSupport

extension Date {
    /// Reads a time of RFC 3339, whose seconds may be left out. `name` is for the error.
    ///
    /// Foundation's parser would take the 31st of February, and cannot say that only the zone is missing.
    package init(zoned text: String, for name: String) throws(Diagnostic) {
        let example = "as in 2027-01-01T00:00:00Z or 2027-01-01T00:00:00-05:00"
        // A plus in a URL arrives as a space.
        let pattern =
            /(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(\.\d+)?)?)?(Z|([-+ ])(\d\d)(?::?(\d\d))?)?/
        guard let match = text.uppercased().wholeMatch(of: pattern.asciiOnlyDigits()) else {
            throw Diagnostic.unreadable(text, for: name, hint: "give a date, a time and a zone, \(example)")
        }
        let (_, year, month, day, hour, minute, second, fraction, zone, sign, zoneHours, zoneMinutes) = match
            .output
        guard zone != nil, hour != nil else {
            throw Diagnostic(
                "\(name) has no time zone, so it could mean many moments",
                hint: "give a time and its zone, \(example)")
        }
        func number(_ digits: Substring?) -> Int32 { digits.flatMap { Int32($0) } ?? 0 }

        var parts = tm()
        parts.tm_year = number(year) - 1900
        parts.tm_mon = number(month) - 1
        parts.tm_mday = number(day)
        parts.tm_hour = number(hour)
        parts.tm_min = number(minute)
        parts.tm_sec = number(second)
        // It carries a part that is out of range over into the next.
        let seconds = timegm(&parts)
        let carried = [parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min]
        guard carried == [month, day, hour, minute].map(number), number(zoneHours) < 24,
            number(zoneMinutes) < 60
        else {
            throw Diagnostic.unreadable(text, for: name, hint: "there is no such time")
        }
        let offset = Double(number(zoneHours) * 3600 + number(zoneMinutes) * 60) * (sign == "-" ? -1 : 1)
        self.init(timeIntervalSince1970: Double(seconds) + (fraction.flatMap { Double($0) } ?? 0) - offset)
    }
}
