#include <zlib.h>

// zlib's initialisers are macros, which Swift does not import.
static inline int glyph_inflate_init_gzip(z_streamp stream) { return inflateInit2(stream, 16 + MAX_WBITS); }
