#include <stdlib.h>

#include "CGlyphCodecs.h"

void glyph_header_free(GlyphHeader *header) {
    free(header->profile);
    free(header->exif);
}
