/// A line in one font and one direction, whose setting HarfBuzz's own tool and a browser can confirm.
package struct TypeSpecimen: Sendable, CustomStringConvertible {
    package let text: String
    package let font: String
    package var language: String?
    package var isRightToLeft = false
    package var size = 48

    package var description: String { text }

    package var options: [String: String] {
        ["font": font, "weight": "400", "size": "\(size)", "effect": "none", "color": "#000"].merging(
            language.map { ["lang": $0] } ?? [:]
        ) { $1 }
    }

    package static let all = [
        TypeSpecimen(text: "AVATAR To Wave", font: TestFont.nunito),
        TypeSpecimen(text: "Tiếng Việt Tie\u{302}\u{301}ng", font: TestFont.builtIn("Literata")),
        TypeSpecimen(text: "Καλημέρα κόσμε", font: TestFont.builtIn("Inter")),
        TypeSpecimen(text: "q\u{323}\u{307} x\u{308}\u{304} offer", font: TestFont.noto("Sans")),
        TypeSpecimen(text: "бгдпт Београд", font: TestFont.noto("Serif"), language: "sr"),
        TypeSpecimen(text: "صباح الخير لا", font: TestFont.noto("SansArabic"), isRightToLeft: true),
        TypeSpecimen(text: "بِسْمِ الْحَقّ", font: TestFont.noto("NaskhArabic"), isRightToLeft: true),
        TypeSpecimen(text: "שָׁלוֹם עולם", font: TestFont.noto("SansHebrew"), isRightToLeft: true),
        TypeSpecimen(text: "नमस्ते क्षितिज र्कि", font: TestFont.noto("SansDevanagari")),
        TypeSpecimen(text: "வணக்கம் கொடு", font: TestFont.noto("SansTamil")),
        TypeSpecimen(text: "สวัสดี น้ำ ที่", font: TestFont.noto("SansThai")),
        TypeSpecimen(text: "日本語の見出し。", font: TestFont.cjk, language: "ja"),
        TypeSpecimen(text: "你好，世界", font: TestFont.microHei),
        TypeSpecimen(text: "Quality Type & 5g", font: TestFont.cantarell),
        TypeSpecimen(text: "Web fonts WAVE", font: TestFont.woff),
        TypeSpecimen(text: "Packed Twice AVA", font: TestFont.woff2),
    ]
}
