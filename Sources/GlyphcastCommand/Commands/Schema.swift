import GlyphPublish

extension Command {
    static let schema = Command(
        name: "schema", usage: "", summary: "Prints the JSON Schema of glyphcast.yaml, for editors."
    ) { arguments in
        try arguments.allowOperands(0)
        try Console.print(String(decoding: SiteSchema.bytes, as: UTF8.self))
    }
}
