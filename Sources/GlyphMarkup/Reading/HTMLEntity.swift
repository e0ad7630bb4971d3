import CGlyphXML

/// The named characters of HTML 4, such as `&nbsp;`.
package enum HTMLEntity {
    /// The code point that `&name;` stands for.
    package static func code(named name: String) -> UInt32? { htmlEntityLookup(name)?.pointee.value }
}
