/// A small SVG with one fault, and the change that mends it.
///
/// Each error sample is built so that, once mended and played, it paints (75, 15) dark, and otherwise does not.
package struct FaultySample: Sendable, CustomStringConvertible {
    package let rule: String
    package let destination: String
    private let template, wrong, right: String

    package var description: String { "\(rule): \(wrong.prefix(60))" }
    package var broken: String { template.replacing("§", with: wrong) }
    package var mended: String { template.replacing("§", with: right) }

    /// `§` in the template stands for the wrong text or the right one.
    private init(
        _ rule: String, _ template: String, _ wrong: String, _ right: String, for destination: String = "img"
    ) {
        self.rule = rule
        self.template = template
        self.wrong = wrong
        self.right = right
        self.destination = destination
    }

    private static let namespace = #"xmlns="http://www.w3.org/2000/svg""#
    private static let calm = "<style>@media (prefers-reduced-motion:reduce){#a{display:none}}</style>"
    private static let spot = #"<rect x="60" width="30" height="30"/>"#

    private static func file(_ body: String, root: String = #"viewBox="0 0 100 30""#, head: String = calm)
        -> String
    {
        #"<svg \#(namespace) width="100" height="30" \#(root)><title>T</title>\#(head)\#n\#(body)</svg>"#
    }

    /// A square at the left, with animations inside it.
    private static func smil(_ inside: String, after: String = "") -> String {
        file(#"<rect id="a" width="30" height="30">\#(inside)</rect>\#(after)"#)
    }
    private static func slide(_ attributes: String) -> String {
        smil(#"<animate attributeName="x" dur="999s" \#(attributes)/>"#)
    }
    private static func shift(_ attributes: String) -> String {
        smil(#"<animateTransform attributeName="transform" dur="999s" \#(attributes)/>"#)
    }

    private static let frames = "@keyframes k{0%{transform:translate(60px)}to{transform:translate(61px)}}"
    private static func css(_ sheet: String) -> String {
        file(#"<style>\#(sheet)</style><rect id="a" width="30" height="30"/>"#)
    }
    private static func rule(_ declarations: String) -> String { css("#a{\(declarations)}\(frames)") }
    private static func frame(_ first: String) -> String {
        css("#a{animation:k 999s}@keyframes k{\(first)to{transform:translate(61px)}}")
    }

    /// A white square in the right place, which keyframes paint.
    private static let fade = css(
        ":root{fill:#fff;--slip:blak}#a{transform:translate(60px);animation:k 999s}@keyframes k{0%,to{fill:§}}"
    )

    /// These are tested both as errors and for their fixes.
    private static let fixableErrors: [FaultySample] = [
        .init(
            "unknown-attribute", slide(#"values="60;61" begin="-1000s" §="9""#), "repeatcount", "repeatCount"),
        .init(
            "dangling-reference",
            file(
                ##"<linearGradient id="g"><stop/></linearGradient><g style="fill:url('#§')">\##(spot)</g>"##),
            "G", "g"),
        .init("smil-keyword", slide(#"values="0;60" begin="-998.99s" fill="§""#), "forwards", "freeze"),
        .init(
            "attribute-name", smil(#"<animate attributeName="§" values="90;91" dur="999s"/>"#), "Width",
            "width"),
        .init("css-smil-word", rule("animation:k 999s §"), "indefinite", "infinite"),
    ]

    /// Each is mended by exactly the change that it names.
    package static let fixable = fixableErrors + otherFixable
    package static let errors = fixableErrors + otherErrors

    private static let otherFixable: [FaultySample] = [
        .init(
            "smil-keyword", slide(#"values="60;61" begin="-1000s" repeatCount = '§'"#), "infinite",
            "indefinite"),
        .init(
            "smil-keyword", slide(#"values="60;61" begin="-1000s" repeatDur=" §""#), "Indefinite",
            "indefinite"),
        .init("css-smil-word", rule("animation:k .01s;animation-fill-mode: §"), "freeze", "forwards"),
        .init("unknown-element", file(#"<§ x="60" width="30" height="30"><desc/></§ >"#), "Rect", "rect"),
        .init(
            "unknown-element", smil(#"<§ attributeName="transform" values="60;61" dur="999s"/>"#),
            "animatetransform", "animateTransform"),
        .init(
            "unknown-element",
            file(
                #"<rect x="60" width="30" height="30" fill="white"><§ attributeName="fill" values="black;navy" dur="999s"></§></rect>"#
            ), "animateColor", "animate"),
        .init(
            "view-box", file(#"<rect x="6" width="3" height="3"/>"#, root: #"§="0 0 10 3""#), "viewbox",
            "viewBox"),
        .init("transform-value", shift(#"type="§" values="60;61""#), "Translate", "translate"),
        .init("missing-keyframes", rule("animation:999s §"), "K", "k"),
        .init(
            "key-splines-ignored",
            smil(
                #"<animate§ attributeName="x" dur="999s" from="0" to="70" keySplines="0 1 0 1" begin="-200s"/>"#
            ), "", #" calcMode="spline" keyTimes="0;1""#),
        .init(
            "smil-begin",
            smil(
                #"<set id="b" attributeName="y" to="0"/><set id="End" attributeName="y" to="0" dur=".01s"/><set attributeName="x" to="60" begin="b.end;§.end"/>"#
            ), "end", "End"),
        .init(
            "selector-matches-nothing",
            file(
                #"<style>.§{animation:k 999s}\#(frames)</style><rect id="a" class="b" width="30" height="30"/>"#
            ), "B", "b"),
        .init(
            "smil-begin",
            smil(
                #"<set id="first" attributeName="y" to="0" dur=".01s"/><set attributeName="x" to="60" begin="§.end"/>"#
            ), "First", "first"),
        .init(
            "dangling-reference", file(##"<defs><g id="spot">\##(spot)</g></defs><use href="#§"/>"##), "Spot",
            "spot"),
        .init(
            "missing-namespace", #"<svg§ width="100" height="30"><title>T</title>\#(spot)</svg>"#, "",
            " " + namespace),
        .init(
            "missing-namespace", #"<svg xmlns="§://www.w3.org/2000/svg"><title>T</title>\#(spot)</svg>"#,
            "https", "http"),
        .init(
            "undeclared-prefix", ##"<svg§ \##(namespace)><g id="s"/><use xlink:href="#s"/>\##(spot)</svg>"##,
            "", #" xmlns:xlink="http://www.w3.org/1999/xlink""#),
        .init(
            "html-entity", file("<desc>§ &amp;<!-- &nbsp; --><![CDATA[&nbsp;]]></desc>" + spot),
            "&nbsp;&copy;&star;", "&#160;&#169;&#9734;"),
        .init(
            "key-splines-ignored",
            smil(
                #"<animate§ attributeName="x" dur="999s" values="0;70" keySplines="0 1 0 1" begin="-200s"/>"#),
            "", #" calcMode="spline""#),
    ]

    private static let otherErrors: [FaultySample] = [
        .init("not-well-formed", file("§" + spot), "<g>", ""),
        .init("not-well-formed", "§<?xml version=\"1.0\"?>" + file(spot), "\n", ""),
        .init(
            "html-entity", "<!DOCTYPE svg SYSTEM 'svg11.dtd'>" + file("<desc>§</desc>" + spot), "&nbsp;",
            "&#160;"),
        .init(
            "undeclared-prefix", file(##"<g id="s"/><use xlink:href="#s"/>"## + spot, root: "§"), "",
            #"xmlns:xlink="http://www.w3.org/1999/xlink""#),
        .init("over-limit", "<!DOCTYPE svg [<!ENTITY e '§'>]>" + file("<desc>&e;</desc>" + spot), "&e;", "x"),
        .init(
            "missing-namespace", #"<svg § width="100" height="30"><title>T</title>\#(spot)</svg>"#,
            #"xmlns="http://www.w3.org/svg""#, namespace),
        .init(
            "view-box", file(#"<rect x="6" width="3" height="3"/>"#, root: "§"), #"viewBox="0 0 10px 3px""#,
            #"viewBox="0 0 10 3""#),
        .init(
            "unknown-element", smil(#"<§ attributeName="x" values="60;61" dur="999s"/>"#), "animateColor",
            "animate"),
        .init("unknown-element", file(#"<§ x="60" width="30" height="30"/>"#), "Rect", "rect"),
        .init(
            "dangling-reference",
            smil(
                #"<animateMotion dur="999s"><mpath href="§"/></animateMotion>"#,
                after: #"<path id="p" d="M60 0h1"/>"#), "p", "#p"),
        .init(
            "ambiguous-href",
            file(
                ##"<circle id="§"/><rect id="a" width="30" height="30"/><set href="#a" attributeName="x" to="60"/>"##
            ), "a", "b"),
        .init(
            "smil-duration", smil(#"<animate attributeName="x" values="0;60;60;60;60" begin="-500s" §/>"#),
            "", #"dur="16:40.5""#),
        .init(
            "smil-duration", smil(#"<animate attributeName="x" values="0;60;60" begin="-500s" dur="§"/>"#),
            "999 s", " 999s "),
        .init(
            "smil-duration", smil(#"<animate attributeName="x" values="0;60;60" begin="-200s" dur="§"/>"#),
            "5:00", "5min"),
        .init("smil-begin", slide(#"values="60;61" begin="§""#), "", "0s;"),
        .init("smil-begin", slide(#"values="60;61" begin="§""#), "a.begin", "-1s"),
        .init("smil-begin-cycle", slide(#"id="b" values="60;61" begin="§b.end""#), "", "0s;"),
        .init(
            "smil-keyword", slide(#"values="60;61" begin="-1000s" repeatCount="§""#), "infinite", "indefinite"
        ),
        .init("smil-values", slide(#"values="§""#), "60;;61", "60;61;"),
        .init("smil-values", slide(#"values="§""#), "60,61", "60;61"),
        .init("smil-values", slide(#"from="60" §"#), "", #"to="61""#),
        .init("key-times-count", slide(#"values="60;61;62" keyTimes="0;1" calcMode="§""#), "linear", "paced"),
        .init("key-times", slide(#"values="60;61" keyTimes="§""#), "0;0.9999", "0;1;"),
        .init("key-times", slide(#"values="60;61" keyTimes="§""#), "0,1", "0 ; 1"),
        .init("key-times", slide(#"values="60;61;62;63" keyTimes="§""#), "0;.6;.4;1", "0;.4;.4;1"),
        .init(
            "key-splines", slide(#"values="60;61" calcMode="spline" keySplines="§""#), ".3 0 .6 1.4",
            ".3,0,.6,1"),
        .init(
            "key-splines-ignored", slide(#"values="0;70" keySplines="0 1 0 1" begin="-200s" §"#), "",
            #"calcMode="spline""#),
        .init(
            "key-points",
            smil(
                #"<animateMotion path="M0 0H60" dur="999s" calcMode="linear" keyTimes="0;1" keyPoints="§"/>"#),
            "1;.9;.8", "1;.9"),
        .init(
            "transform-element", smil(#"<§ attributeName="transform" dur="999s"/>"#),
            #"animate values="translate(60);translate(61)""#, #"animateTransform values="60;61""#),
        .init(
            "transform-value", shift("§"), #"type="matrix" values="1 0 0 1 60 0;1 0 0 1 61 0""#,
            #"values="60,0;61 0""#),
        .init(
            "transform-hidden",
            shift(
                #"values="60;61"/><animateTransform attributeName="transform" type="scale" values="1;2" dur="999s" §"#
            ), "", #"additive="sum""#),
        .init("css-unclosed-brace", css("\(frames)circle{fill:red;§ #a{animation:k 999s"), "", "}"),
        .init("css-slash-comment", rule("§\nanimation:k 999s"), "// slide", "/* slide */"),
        .init("css-stray-token", css("\(frames)§#a{animation:k 999s}"), ";", ""),
        .init("css-stray-token", css("#a{animation:k 999s}§\(frames)"), "}", ""),
        .init("keyframe-selector", frame("§{transform:translate(60px)}"), "0% 50%", "0%,50%"),
        .init("keyframe-important", frame("0%{transform:translate(60px)§}"), "!important", ""),
        .init("css-missing-unit", rule("--t:§;animation-name:k;animation-duration:var(--t)"), "999", "999s"),
        .init("css-missing-unit", frame("0%{transform:translateX(§)}"), "60", "calc(30px * 2)"),
        .init("css-missing-unit", frame("0%{transform:translateX(calc(var(--n,6) * §))}"), "10", "10px"),
        .init("css-invalid-value", rule("animation:k calc(§)"), "999s+1s", "999s + 1s"),
        .init(
            "css-invalid-value", css("#a{animation:k 999s}@keyframes k{0%,to{§:translate(60px)}}"),
            "transfrom", "transform"),
        .init(
            "keyframe-selector", css("#a{animation:k 999s}@keyframes k{§}"), "transform:translate(60px)",
            "0%,to{transform:translate(60px)}"),
        .init("css-no-duration", rule("animation:k §"), "-1s", "999s -1s"),
        .init("selector-matches-nothing", css("#a:§{animation:k 999s}" + frames), "last", "last-child"),
        .init("cubic-bezier-range", rule("animation:k 999s cubic-bezier(§)"), "1.2,0,.5,1", ".2,0,.5,1.2"),
        .init("css-invalid-value", rule("animation:k 999s §"), "ease-inout", "ease-in-out"),
        .init("css-invalid-value", frame("0%{transform:translate(§)}"), "60px 0", "60px,0"),
        .init("missing-keyframes", rule("-webkit-animation:§ 999s"), "K", "'k'"),
        .init(
            "missing-keyframes", css("#a{animation:§ 999s}" + frames.replacing("k{", with: "§{")), "ease",
            "easy"),
        .init(
            "css-no-duration", rule("§"), "animation-duration:999s;animation:k",
            "animation:k;animation-duration:999s"),
        .init(
            "selector-matches-nothing", css("§{animation:k 999s}" + frames), "g > rect",
            "svg > rect:nth-of-type(odd):not(.b)"),
        .init(
            "undefined-variable", css(":root{--time:999s}#a{animation:k var(§)}" + frames), "--tim",
            "--tim, var(--time)"),
        .init(
            "undefined-variable", css(":root{--t:999s}#a{§;animation:k var(--t)}" + frames),
            "--t:calc(var(--t) + 1s)", "--u:calc(var(--t) + 1s)"),
        .init(
            "undefined-variable", css("#a{--t:var(--none);animation:k var(§)}" + frames), "--t", "--t, 999s"),
        .init(
            "css-invalid-value",
            fade,
            "blakc", "black"),
        .init("css-invalid-value", fade, "ff0000", "#000"),
        .init("css-invalid-value", fade, "rgb(1,2)", "rgb(from #000 r g b)"),
        .init("css-invalid-value", fade, "var(--slip)", "MenuText"),
        .init("css-missing-unit", rule("animation:k § infinite"), "999", "999s"),
        .init(
            "undefined-variable", rule("--x:var(--y,9s);--y:§;animation:k var(--x)"), "var(--x,9s)", "999s"),
        .init("undefined-variable", rule("--d:initial;animation:k var(§)"), "--d", "--d,999s"),
        .init(
            "undefined-variable", css(":root{§:999s}#a{--d:inherit;animation:k var(--d)}" + frames), "--e",
            "--d"),
    ]

    package static let warnings: [FaultySample] = [
        .init("duplicate-id", file(#"<g id="b"/><g id="§"/>"#), "b", "c"),
        .init("smil-begin", slide(#"values="60;61" begin="0s;§""#), "soon!", "2s"),
        .init("smil-one-engine", smil(#"<animate attributeName="x" values="1;2" dur="§"/>"#), "2e0s", ".9s"),
        .init("smil-one-engine", slide(#"values="1;2" calcMode="§""#), "spline", "linear"),
        .init("smil-one-engine", slide(#"from="1" to="2" keyTimes="§""#), "0;.5;1", "0;1"),
        .init(
            "transform-replaced", file(#"<style>#a{animation:k 9s}\#(frames)</style><g id="a" §/>"#),
            #"transform="rotate(9)""#, ""),
        .init("css-one-engine", rule("§animation:k 9s"), "-moz-", "-webkit-"),
        .init(
            "reduced-motion",
            file(#"<g><animate attributeName="opacity" values="§;1" dur="1s"/></g>"#, head: ""), ".5", ".99"),
        .init(
            "reduced-motion",
            file(
                #"<g><animate attributeName="opacity" values="0;1" dur="4s" repeatCount="9" §/></g>"#,
                head: ""), "", #"calcMode="discrete""#),
        .init(
            "reduced-motion-ineffective",
            file(
                #"<style>#b{animation:k 9s}\#(frames)@media (prefers-reduced-motion){*{animation-duration:.01ms§}}</style><g id="b"/>"#
            ), "", "!important"),
        .init("loads-in-some-browsers", file("<g xmlns:x='urn:§'/>"), "é", "e"),
        .init("unknown-rule", file("<!-- glyphcast-ignore § -->"), "flash", "flashing"),
        .init(
            "no-accessible-name", "<svg \(namespace) §><title> </title><text>T</text></svg>", "",
            #"aria-label="T""#),
        .init(
            "flashing", css("#a{animation:k § infinite alternate}@keyframes k{to{opacity:0}}"), ".1s", ".2s"),
        .init(
            "outside-view-box",
            file(#"<text id="a" x="5" y="20">Hi<animate attributeName="y" values="20;§" dur="1s"/></text>"#),
            "-9", "25"),
        .init(
            "undefined-variable", css("#a{--d:9s;animation:k var(--d)}#a:hover{--d:§}" + frames),
            "calc(var(--d)*2)", "18s"),
        .init("css-invalid-value", rule("animation:k 9s;§"), "animation:k 9s spring(1)", ""),
        .init(
            "flashing", smil(#"<set id="b" attributeName="opacity" to="0" begin="0s;b.end+§" dur=".1s"/>"#),
            ".1s", "2s"),
        .init(
            "outside-view-box",
            file(
                #"<style>#a{animation:k 1s}@keyframes k{to{translate:0 §}}</style><text id="a" y="20">Hi</text>"#
            ), "-30px", "3px"),
        .init(
            "outside-view-box",
            file(#"<text id="a" y="20">Hi<animateMotion path="M0 0h§" dur="1s"/></text>"#), "300", "30"),
        .init("script", file("§"), "<script>go()</script>", ""),
        .init("trigger", css("#a§{animation:k 9s}" + frames), ":hover", ""),
        .init("trigger", slide(#"values="1;2" begin="§""#), "click", "0s;click"),
        .init(
            "outside-file", css("@font-face{font-family:f;src:url(§)}"), "f.woff2",
            "data:font/woff2;base64,AA"),
        .init(
            "outside-file", "<!DOCTYPE svg [<!ENTITY e §>]>" + file("<desc>&e;</desc>"), "SYSTEM 'e.txt'",
            "'text'"),
        .init(
            "font-not-embedded", file(#"<text y="20" style="font:bold 9px/1.2 §">Hi</text>"#),
            "'Brand Sans', serif", "system-ui, Brand"),
        .init(
            "unscoped-name", file("<style>§text{fill:red}</style>", head: ""), "", ".logo-7f3a ",
            for: "inline"),
    ]
}
