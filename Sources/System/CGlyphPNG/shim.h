#include <png.h>

// Swift does not import macros that are built from other macros.
static const png_uint_32 glyph_png_format_rgba = PNG_FORMAT_RGBA;
