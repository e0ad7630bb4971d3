// The Fontconfig that is linked in may be older than the system's, and would warn of each new word in the system's
// configuration. It has no switch for that, so scripts/linking/archives gives it this in place of stderr.
#define _GNU_SOURCE
#include <stdio.h>

FILE *glyph_discarded_output;

__attribute__((constructor)) static void open_discarded_output(void) {
    glyph_discarded_output = fopencookie(NULL, "w", (cookie_io_functions_t){0});
}
