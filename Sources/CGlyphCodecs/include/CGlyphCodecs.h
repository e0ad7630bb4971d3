// libjpeg and libpng report a fault by longjmp, which must not cross Swift code. These functions contain it.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// What a file says of its picture. Release it with `glyph_header_free`.
typedef struct {
    uint32_t width, height;
    /// Whether the four bytes of a pixel are inks, with 255 for none. If not, they are red, green, blue and alpha.
    bool is_cmyk;
    bool is_grey;
    /// A PNG's `cICP` chunk: the codes of H.273 for its primaries, its transfer, its matrix and its range. All are 0
    /// if it has none.
    uint8_t code_points[4];
    /// An ICC profile, or null.
    uint8_t *profile;
    size_t profile_size;
    /// EXIF data from its TIFF header on, or null.
    uint8_t *exif;
    size_t exif_size;
} GlyphHeader;

/// Why a function returned false.
typedef struct {
    char text[200];
} GlyphFault;

void glyph_header_free(GlyphHeader *header);

bool glyph_jpeg_header(const uint8_t *file, size_t size, GlyphHeader *header, GlyphFault *fault);

/// Decodes at 1 / `shrinkage` of the size, rounded up. `shrinkage` is 1, 2, 4 or 8.
bool glyph_jpeg_decode(const uint8_t *file, size_t size, unsigned shrinkage, uint32_t *pixels, GlyphFault *fault);

/// Leaves the alpha out. Without `has_full_color`, colour is stored for blocks of 2 by 2 pixels.
/// The caller frees `*file`, also after a fault.
bool glyph_jpeg_encode(
    const uint32_t *pixels, uint32_t width, uint32_t height, int quality, bool has_full_color, uint8_t **file,
    unsigned long *size, GlyphFault *fault);

bool glyph_png_header(const uint8_t *file, size_t size, GlyphHeader *header, GlyphFault *fault);

bool glyph_png_decode(const uint8_t *file, size_t size, uint32_t *pixels, GlyphFault *fault);
