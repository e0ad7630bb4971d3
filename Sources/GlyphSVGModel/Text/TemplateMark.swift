import GlyphMarkup

extension [UInt8] {
    /// Whether Liquid, Go, Jinja, ERB, PHP or the like has yet to fill something in.
    func hasTemplateMark(in range: Range<Int>) -> Bool {
        ["{{", "{%", "<%", "<?", "${"].contains {
            offset(of: $0, from: range.lowerBound, before: range.upperBound) != nil
        }
    }
}
