import Foundation
import GlyphRecords
import GlyphServer
import TestSupport
import Testing

struct ClockTests {
    /// From `date -u -d 2027-01-01 +%s`.
    private static let newYear = 1_798_761_600.0

    @Test(arguments: [
        ("2027-01-01T00:00:00Z", 0.0), ("2027-01-01t00:00z", 0), ("2027-01-01 00:00:01.5Z", 1.5),
        ("2027-01-01T00:00:00-05:00", 18000), ("2027-01-01T05:30:00+0530", 0),
        ("2027-01-01T01:00:00 01:00", 0),
    ])
    func aTimeIsReadInItsZone(text: String, seconds: Double) throws {
        #expect(try Date(zoned: text, for: "until").timeIntervalSince1970 == Self.newYear + seconds)
    }

    @Test(arguments: [
        ("2027-01-01T00:00:00", "no time zone"), ("2027-01-01", "no time zone"),
        ("2027-02-31T00:00Z", "no such time"),
        ("2027-01-01T24:00Z", "no such time"), ("2027-01-01T00:00+25:00", "no such time"),
        ("tomorrow", "give a date"),
        ("٢٠٢٧-01-01T00:00Z", "give a date"),
    ])
    func anUnclearTimeIsRefused(text: String, cause: String) {
        #expect(complaint { try Date(zoned: text, for: "until") }.contains(cause))
    }

    @Test(arguments: [
        ("{{days}} {{hours}} {{minutes}} {{seconds}}", "2 03 04 05"), ("{{hours}}:{{seconds}}", "51:245"),
        ("{{Days}}", "2"),
    ])
    func aUnitThatIsNotShownGoesToTheNext(text: String, reading: String) throws {
        let face = try ClockFace(fields: Record.Field.all(in: text))
        #expect(try face.values(secondsLeft: 2 * 86400 + 3 * 3600 + 4 * 60 + 5).filling(text) == reading)
    }
}
