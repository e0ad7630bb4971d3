// What Glyphcast needs of ICU, in plain C types. ICU's own headers must stay out of Swift: their
// declarations clash with those of the ICU inside Foundation, in any program that imports both.
#pragma once
#include <stdbool.h>
#include <stdint.h>

/// Sets `marks[i]` where a word, or else a line, may start at UTF-16 unit `i`. Returns false on a failure.
bool glyph_mark_boundaries(bool words, const char *_Nonnull locale, const uint16_t *_Nullable text, int32_t length,
                           bool *_Nullable marks);

/// How a character joins its neighbours in a cursive script.
typedef struct {
    /// A mark, which its neighbours join across.
    bool isTransparent;
    bool joinsForward, joinsBackward;
} GlyphJoining;

GlyphJoining glyph_joining(uint32_t scalar);

/// The English name of the script with a four-letter code.
const char *_Nullable glyph_script_name(const char *_Nonnull code);
