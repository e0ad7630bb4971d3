#include <png.h>

// Swift does not import macros that are built from other macros.
static const png_uint_32 glyph_png_format_rgba = PNG_FORMAT_RGBA;

/// A size that the PNG of `image` cannot exceed.
static inline size_t glyph_png_size_bound(const png_image *image) { return PNG_IMAGE_PNG_SIZE_MAX(*image); }
