import GlyphGraphics
import TestSupport
import Testing

struct ColorTests {
    @Test(arguments: [
        ("#F00", "#f00"), ("#ff0000", "#f00"), ("#010a11", "#010a11"), ("#00f8", "rgba(0,0,255,.533)"),
        ("#0000ff80", "rgba(0,0,255,.502)"), (" RebeccaPurple ", "#639"), ("transparent", "rgba(0,0,0,0)"),
        ("CURRENTCOLOR", "currentColor"), ("rgb(255, 0, 51)", "#f03"), ("rgb(100% none 20%)", "#f03"),
        ("rgba(1, 2, 3, 0.5)", "rgba(1,2,3,.5)"), ("rgb(1 2 3 / 25%)", "rgba(1,2,3,.25)"),
        ("rgb(300 -5 0)", "#f00"), ("hsl(120 100% 50%)", "#0f0"), ("hsl(0.5turn, 100%, 50%)", "#0ff"),
        ("hsl(-120 100% 50%)", "#00f"), ("hsl(270 50% 40%)", "#639"), ("hwb(270 20% 40%)", "#639"),
        ("hwb(0 40% 160%)", "#333"), ("color(srgb 0.4 0.2 0.6)", "#639"),
    ])
    func aColourIsWrittenInItsShortestForm(text: String, css: String) throws {
        #expect(try Color(css: text).css == css)
    }

    /// The numbers are sRGB's red, blue, grey and white in the spaces of CSS Color Level 4.
    @Test(arguments: [
        ("lab(54.29 80.8 69.89)", 0xFF0000), ("lch(54.29 106.84 40.86)", 0xFF0000),
        ("oklab(0.62796 0.22486 0.12585)", 0xFF0000), ("oklch(45.201% 0.31321 264.05)", 0x0000FF),
        ("color(xyz 0.41239 0.21264 0.01933)", 0xFF0000),
        ("color(xyz-d50 0.43607 0.22249 0.01392)", 0xFF0000),
        ("color(display-p3 0.9175 0.2003 0.1386)", 0xFF0000), ("color(a98-rgb 0.8586 0 0)", 0xFF0000),
        ("color(prophoto-rgb 0.7022 0.2757 0.1035)", 0xFF0000),
        ("color(rec2020 0.792 0.231 0.0738)", 0xFF0000),
        ("color(srgb-linear 0.21586 0.21586 0.21586)", 0x808080), ("lab(100 0 0)", 0xFFFFFF),
    ])
    func anotherSpaceIsConvertedToSRGB(text: String, hex: Int) throws {
        let color = try RGBA(css: text, for: "color")
        let expected = RGBA(hex: hex)
        let oneLevel = 1.0 / 255
        #expect(abs(color.red - expected.red) < oneLevel)
        #expect(abs(color.green - expected.green) < oneLevel)
        #expect(abs(color.blue - expected.blue) < oneLevel)
    }

    @Test(arguments: [
        "", "#ff", "#fffff", "#ggg", "f00", "rgb(1 2)", "rgb(1 2 3 4)", "rgb(1 2 nan)", "rgb(1 2 3",
        "red;x:y",
        "color(nonesuch 1 1 1)", "env(x)",
    ])
    func anythingElseIsRefused(text: String) {
        #expect(complaint { try Color(css: text) }.contains("is not a colour"))
    }

    @Test func allOfTheNamesInCSSAreKnown() {
        #expect(Set(RGBA.names).count == 148)
    }

    @Test func luminanceFollowsWCAG() {
        #expect(RGBA(hex: 0).luminance == 0)
        #expect(abs(RGBA(hex: 0xFFFFFF).luminance - 1) < 1e-12)
        #expect(abs(RGBA(hex: 0x00FF00).luminance - 0.7152) < 1e-12)
        // ((128 / 255 + 0.055) / 1.055) to the power of 2.4.
        #expect(abs(RGBA(hex: 0x808080).luminance - 0.21586) < 1e-5)
    }
}
