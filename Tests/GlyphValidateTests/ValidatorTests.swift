import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct ValidatorTests {
    static func svg(_ body: String) -> String {
        #"<svg xmlns="http://www.w3.org/2000/svg"><title>T</title>\#(body)</svg>"#
    }

    static let samples: [(FaultySample, Finding.Severity)] =
        FaultySample.errors.map { ($0, .error) } + FaultySample.warnings.map { ($0, .warning) }

    @Test(arguments: samples)
    func eachFaultIsFoundAndItsRepairIsClean(sample: FaultySample, severity: Finding.Severity) throws {
        let validator = Validator(for: try #require(Destination(rawValue: sample.destination)))
        #expect(
            validator.validate(sample.broken).filter { $0.severity == severity }.map(\.rule).contains(
                sample.rule))
        #expect(validator.validate(sample.mended).map(\.message) == [])
    }

    @Test func everyRuleHasASample() {
        // The other two are about the file and the destination, and are tested below.
        let covered = Set(
            (FaultySample.errors + FaultySample.warnings).map(\.rule) + SamplePage.all.compactMap(\.rule) + [
                "unreadable", "svg-in-email",
            ])
        #expect(covered == Set(Rule.all.map(\.name)))
    }

    @Test func theDestinationDecidesWhatMatters() {
        let svg = Self.svg(#"<image href="a.png" onclick="go()"/><style>text{fill:red}</style>"#)
        let rules = Destination.allCases.map { Validator(for: $0).validate(svg).map(\.rule).sorted() }
        #expect(
            rules == [
                ["outside-file", "script"], ["unscoped-name"], ["outside-file", "script"],
                ["outside-file", "script", "svg-in-email"],
            ])
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func placesAreWhereTheFaultStarts(lineEnd: String) {
        let lines = [
            "", "<style><!-- é -->", "g &gt; g{}<![CDATA[ /*é*/ g{ animation-delay: 2 }]]></style>",
            "<g id='é'", "   style='fill:red;  animation-delay:3'/><g/><use",
            "href='#no'/>",
        ]
        let places = Validator().validate(Self.svg(lines.joined(separator: lineEnd))).map {
            "\($0.location.line):\($0.location.column)"
        }
        #expect(places == ["3:30", "5:22", "5:46"])
    }

    @Test func linesAreRightPastSixtyFiveThousand() {
        #expect(
            Validator().validate(Self.svg(String(repeating: "\n", count: 70_000) + "<use href='#x'/>")).map(
                \.location.line) == [70_001])
    }

    @Test func aDeclaredLegacyEncodingIsRead() {
        let bytes =
            Array(#"<?xml version="1.0" encoding="ISO-8859-1"?>"#.utf8)
            + Self.svg("<use href='#é'/>").unicodeScalars.map { UInt8($0.value) }
        #expect(Validator().validate(bytes: bytes).map(\.message).last?.contains("'é'") == true)
    }

    @Test func noOtherFileIsEverRead() throws {
        let folder = try Folder()
        let secret = try folder.write("secret", "<use href='#leaked'/>")
        let dtd = try folder.write("d.dtd", "<broken")
        let svg =
            "<!DOCTYPE svg SYSTEM '\(dtd)' [<!ENTITY % p SYSTEM '\(dtd)'>%p;<!ENTITY e SYSTEM '\(secret)'>]>"
            + Self.svg("&e;")
        #expect(Validator().validate(svg).map(\.rule) == ["outside-file", "outside-file"])
    }

    @Test func growthAndNestingPastTheLimitsAreRefused() {
        let doubling: String = (1...30).map { "<!ENTITY a\($0) '&a\($0 - 1);&a\($0 - 1);'>" }.joined()
        let large = "<!DOCTYPE svg [<!ENTITY a '\(String(repeating: "x", count: 50_000))'>]>"
        let files: [String] = [
            "<!DOCTYPE svg [<!ENTITY a0 'ha'>\(doubling)]>" + Self.svg("<desc>&a30;</desc>"),
            "<!DOCTYPE svg [<!ENTITY a0 'ha'>\(doubling)]>" + Self.svg("<g id='&a30;'/>"),
            large + Self.svg(String(repeating: "<g id='&a;'/>", count: 5000)),
            large + Self.svg(String(repeating: "&a;", count: 5000)),
            Self.svg(String(repeating: "<g>", count: 256) + String(repeating: "</g>", count: 256)),
        ]
        for file in files { #expect(Validator().validate(file).map(\.rule) == ["over-limit"]) }
    }

    @Test func nestingAtTheLimitIsAccepted() {
        #expect(
            Validator().validate(
                Self.svg(String(repeating: "<g>", count: 255) + String(repeating: "</g>", count: 255))
            ).isEmpty)
    }

    @Test(.runsPrograms) func gzipIsUnpackedWithinTheLimit() throws {
        let packed = try run(["gzip"], input: Array(Self.svg("<use href='#x'/>").utf8)).bytes
        #expect(Validator().validate(bytes: packed).map(\.rule) == ["dangling-reference"])
        #expect(Validator().validate(bytes: packed.dropLast(12)).map(\.rule) == ["unreadable"])
        let bomb = try run(["sh", "-c", "head -c 70000000 /dev/zero | gzip -1"]).bytes
        #expect(
            Validator().validate(bytes: bomb).map(\.message) == [
                "the file unpacks to more than the limit of 64 MB"
            ])
    }

    @Test(arguments: 0..<120) func allThatRenderWritesIsCleanWhereItIsMeantToGo(seed: Int) throws {
        let request = try RenderRequest(seed: seed)
        let needsInline = request.heading.trigger != .load || request.export.format == .html
        let svg = try request.markup
        for destination in needsInline ? [Destination.inline] : [.img, .github, .inline] {
            #expect(Validator(for: destination).validate(svg).map { "\($0.message): \($0.excerpt)" } == [])
        }
    }

    @Test(arguments: 0..<200) func aMutatedFileGivesFindingsInOrderAndInRange(seed: Int) {
        var random = SeededRandom(seed: seed)
        var bytes = Array(random.pick(FaultySample.errors + FaultySample.warnings).mended.utf8)
        for _ in 0..<random.integer(1...4) {
            bytes[random.integer(60...bytes.count - 1)] = random.pick(Array("{}();:,.-09e#&\\ \n".utf8))
        }
        let lines = Validator().validate(bytes: bytes).map(\.location.line)
        let lineCount = bytes.count { $0 == UInt8(ascii: "\n") } + 1
        #expect(lines == lines.sorted())
        #expect(lines.allSatisfy((1...lineCount).contains))
    }

    @Test func aPictureOfOverTenMegabytesIsAccepted() {
        let image = "<image href='data:image/png;base64,\(String(repeating: "A", count: 10_100_000))'/>"
        #expect(Validator().validate(Self.svg("<!-- <!ENTITY -->" + image)).map(\.message) == [])
    }

    @Test(arguments: [(1000, []), (1001, ["over-limit"])]) func attributesHaveALimit(
        count: Int, rules: [String]
    ) {
        let attributes = (0..<count).map { " data-a\($0)='\"'" }.joined()
        #expect(Validator().validate(Self.svg("<g\(attributes)/>")).map(\.rule) == rules)
    }

    @Test func aCommentedOutTagHasNoAttributes() {
        let attributes = (0...1000).map { " a\($0)=''" }.joined()
        #expect(Validator().validate(Self.svg("<!-- <g\(attributes)/> -->")).isEmpty)
    }

    @Test func stylesThatMultiplyGetAWarningAndPlainFaultsStayErrors() {
        let names = Array(repeating: "k 1s", count: 2000).joined(separator: ",")
        let sheet = "g{animation:\(names)}@keyframes k{to{transform:translate(9)}}"
        let body = "<style>\(sheet)</style>\(String(repeating: "<g/>", count: 2000))<use href='#x'/>"
        #expect(
            Validator().validate(Self.svg(body)).map { "\($0.severity) \($0.rule)" } == [
                "warning over-limit", "error css-missing-unit", "error dangling-reference",
            ])
    }

    @Test func aRuleForEachOfHundredsOfParticlesIsFollowed() {
        let sheet =
            (1...400).map { "circle:nth-last-of-type(\($0)){animation-delay:\($0)ms}" }.joined()
            + "circle:nth-of-type(400){animation:nope 1s}"
        let body = "<style>\(sheet)</style>\(String(repeating: "<circle/>", count: 400))"
        #expect(Validator().validate(Self.svg(body)).map(\.rule) == ["missing-keyframes"])
    }
}
