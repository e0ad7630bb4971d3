import CGlyphColorProfiles
import GlyphGraphics

extension PixelGrid {
    /// Converts the pixels from the colours of their file to sRGB. A profile that cannot be used counts as none, as
    /// it does in a browser.
    mutating func convertToSRGB(from header: PhotoHeader) {
        let isConverted = applyProfile(of: header)
        guard header.isCMYK else { return }
        pixels = pixels.map { isConverted ? $0 | 0xFF00_0000 : Self.color(ofInks: $0) }
    }

    private mutating func applyProfile(of header: PhotoHeader) -> Bool {
        let profile = header.profile
        guard header.codedSpace != nil || !profile.isEmpty,
            let source = header.codedSpace?.makeProfile()
                ?? cmsOpenProfileFromMem(profile, UInt32(profile.count))
        else { return false }
        defer { cmsCloseProfile(source) }
        let isForGrey = cmsGetColorSpace(source) == cmsSigGrayData
        guard header.isGrey || !isForGrey else { return false }
        let target = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(target) }

        let lightFormat = isForGrey ? glyph_cms_gray : glyph_cms_rgba
        let format = header.isCMYK ? glyph_cms_inverted_cmyk : lightFormat
        guard
            let transform = cmsCreateTransform(
                source, format, target, glyph_cms_rgba, UInt32(INTENT_PERCEPTUAL), 0)
        else { return false }
        defer { cmsDeleteTransform(transform) }
        // In place, so the fourth byte of each pixel stays as it is.
        pixels.withUnsafeMutableBufferPointer { pixels in
            cmsDoTransform(transform, pixels.baseAddress, pixels.baseAddress, UInt32(pixels.count))
        }
        return true
    }

    /// What the inks leave of white, each by itself. A byte of 255 is no ink.
    private static func color(ofInks inks: UInt32) -> UInt32 {
        let leftByBlack = inks >> 24
        func level(at shift: UInt32) -> UInt32 {
            let leftByInk = (inks >> shift) & 255
            return ((leftByInk * leftByBlack + 127) / 255) << shift
        }
        return level(at: 0) | level(at: 8) | level(at: 16) | 0xFF00_0000
    }
}
