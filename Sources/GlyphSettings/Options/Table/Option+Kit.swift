import GlyphKits

extension Option {
    static let kitOptions: [Option] = [
        .choice(
            .kit, "kit", \.kit, scope: .wholeHeading,
            help:
                "Writes a set of files: light and dark, for email, for a strict page policy, or for link previews."
        ),
        Option(
            .kit, "base-url", .one("URL"), scope: .wholeHeading, help: "Where a kit's files will be hosted."
        ) { request, setting in
            request.email.baseURL = try Address(setting.text(), for: setting.name).text
        }.needing(.anyKit),
        Option(
            .kit, "link", .one("URL"), scope: .wholeHeading,
            help: "For email: where a click on the heading leads."
        ) { request, setting in
            request.email.link = try Address(setting.text(), for: setting.name).text
        }.needing(.emailKit),
        Option(
            .kit, "max-bytes", .one("N"), scope: .wholeHeading,
            help: "For email: the most that the GIF may weigh, as in 300kB.",
            default: ByteCount.inMegabytes(EmailKit.Options().maxBytes)
        ) { request, setting in
            request.email.maxBytes = try setting.byteCount()
        }.needing(.emailKit),
    ]
}
