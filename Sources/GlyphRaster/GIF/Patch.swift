/// What a GIF stores for one frame: palette indices for the part that has changed.
struct Patch {
    let region: Region
    let indices: [UInt8]
}
