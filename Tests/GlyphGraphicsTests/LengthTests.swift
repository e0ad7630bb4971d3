import GlyphGraphics
import TestSupport
import Testing

struct LengthTests {
    /// At a size of 40 px, with a rem of 16 px, in a viewport of 1,280 by 720.
    @Test(arguments: [
        ("12", 12.0, "12px"), ("1.5EM", 60, "1.5em"), ("2rem", 32, "2rem"), ("-.5em", -20, "-.5em"),
        ("10vh", 72, "10vh"), ("48 px", 48, "48px"), ("1e+1px", 10, "10px"),
        ("calc(1em - 2*3px)", 34, "calc(1em + -6px)"),
        ("min(1em, 3rem, 50px)", 40, "min(1em,3rem,50px)"),
        ("clamp(2rem, 1rem + 2.5vw, 5rem)", 48, "clamp(2rem,1rem + 2.5vw,5rem)"),
        ("clamp(5rem, 1px, 2rem)", 80, "clamp(5rem,1px,2rem)"),
        ("calc((1em + 8px) / 2)", 24, "calc(.5*(1em + 8px))"),
    ])
    func aLengthIsWorkedOutAsInCSS(text: String, pixels: Double, css: String) throws {
        let length = try Length(css: text)
        #expect(abs(length.pixels(fontSize: 40) - pixels) < 1e-9)
        #expect(length.css == css)
        #expect(try Length(css: css).css == css)
    }

    @Test(arguments: [
        "", "em", "1em;color:red", "1em}", "calc(1em", "calc(1em))", "calc(1em * 1em)", "calc(1em / 0)",
        "calc(1 + 1em)",
        "clamp(1em, 2em)", "min()", "url(x)", "var(--x)", "1em/*", "1e999em", "calc(1em +)", "1em !important",
        String(repeating: "calc(", count: 5000),
    ])
    func anythingElseIsRefused(text: String) { #expect(throws: (any Error).self) { try Length(css: text) } }

    @Test(arguments: [
        ("var(--Brand)", "var(--Brand)"), ("VAR( --a_1 , Tomato )", "var(--a_1,#ff6347)"),
        ("var(--a, var(--b, rgb(0, 0, 255)))", "var(--a,var(--b,#00f))"),
    ])
    func aVariableKeepsItsNameAndItsFallback(text: String, css: String) throws {
        #expect(try Color(css: text).css == css)
        #expect(
            try Paint(css: "Linear-Gradient(To Right, \(text), red)").cssImage()
                == "linear-gradient(90deg,\(css) 0%,#f00 100%)")
    }

    @Test(arguments: [
        "var(brand)", "var(--)", "var(--a;b)", "var(--a)}*{x:var(--b)", "var(--a,</style>)", "var(--a,)",
        "var(--a\\62)",
        "var(--a b)", "var(--a, url(x))", "rgb(var(--a) 0 0)",
        String(repeating: "var(--a,", count: 5000) + ")",
    ])
    func noVariableBreaksOutOfItsDeclaration(text: String) {
        #expect(throws: (any Error).self) { try Color(css: text) }
    }
}
