import Glyphcast
import TestSupport
import Testing

struct ExporterTests {
    let plain = Heading("a", effect: .none, style: Style(size: 8))

    func add(_ feature: Feature, to heading: inout Heading) {
        switch feature {
        case .trigger: heading.trigger = .click
        case .scrolling: heading.trigger = .scroll
        case .darkVariant: heading.style.darkColor = Paint(hex: 0xFFFFFF)
        case .currentColor: heading.style.color = .currentColor
        case .fluidLength: heading.style.lengths[.size] = try? Length(css: "1vw")
        }
    }

    /// What the warning of a feature's loss says.
    func loss(of feature: Feature) -> String {
        switch feature {
        case .trigger: "no trigger"
        case .scrolling: "cannot follow the scroll"
        case .darkVariant: "no dark variant"
        case .currentColor: "no currentColor"
        case .fluidLength: "cannot follow the viewport"
        }
    }

    /// Real text can express every feature, SVG all but two, and pixels none.
    func featuresLacking(in format: Format) -> [Feature] {
        [.htmlText: [], .svg: [.fluidLength, .scrolling], .html: [.fluidLength, .scrolling]][format]
            ?? Feature.allCases
    }

    @Test(arguments: Format.allCases) func aPlainHeadingLosesNothing(format: Format) throws {
        #expect(try plain.export(Export(format)).warnings == [])
    }

    @Test(arguments: Format.allCases, Feature.allCases)
    func aFeatureIsWarnedOfOnlyWhereItIsLacking(format: Format, feature: Feature) throws {
        var heading = plain
        add(feature, to: &heading)
        let isLost = featuresLacking(in: format).contains(feature)
        let warnings = try heading.export(Export(format)).warnings
        #expect(format.target.features.contains(feature) == !isLost)
        #expect(warnings.map { $0.message.contains(loss(of: feature)) } == (isLost ? [true] : []))
    }

    @Test(arguments: Format.allCases) func eachLossIsToldOnceHoweverManyRowsHaveIt(format: Format) throws {
        var row = plain
        for feature in Feature.allCases { add(feature, to: &row) }
        // A heading has one trigger, so it loses only one of those two features.
        for (trigger, unused) in [(Trigger.click, Feature.scrolling), (.scroll, .trigger)] {
            let warnings = try Heading(rows: [row, row], trigger: trigger).export(Export(format)).warnings
            #expect(warnings.count == featuresLacking(in: format).count { $0 != unused })
        }
    }

    @Test func aDarkBackgroundIsADarkVariantToo() throws {
        var heading = plain
        heading.style.darkBackground = Paint(hex: 0)
        #expect(
            try heading.export(Export(.png)).warnings.map { $0.message.contains("no dark variant") } == [true]
        )
    }

    @Test(arguments: Format.allCases) func eachExtensionNamesOneFormat(format: Format) {
        // Real text must be asked for by name.
        let named = format == .htmlText ? .html : format
        #expect(format.fileExtensions.allSatisfy { Format(fileExtension: $0) == named })
    }
}
