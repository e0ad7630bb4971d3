#include <lcms2.h>

// Swift does not import macros that are built from other macros. Each of these formats has four bytes to a pixel.
static const cmsUInt32Number glyph_cms_rgba = TYPE_RGBA_8;
static const cmsUInt32Number glyph_cms_gray = TYPE_GRAY_8 | EXTRA_SH(3);
static const cmsUInt32Number glyph_cms_inverted_cmyk = TYPE_CMYK_8_REV;
