#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What learns the result of reading TOML. Every text is UTF-8, and lasts only for the call.
typedef struct {
    void *_Nonnull context;
    /// Called for each single value, with its keys joined by dots. The items of a list come under the list's key.
    /// `item` says which item of the outermost list the value is in.
    void (*_Nonnull value)(void *_Nonnull context, const char *_Nonnull key, const char *_Nonnull text, size_t length,
        int item);
    /// Called once, in place of any value, if the text is not TOML.
    void (*_Nonnull fault)(void *_Nonnull context, const char *_Nonnull message, int line, int column);
} GlyphTOMLListener;

void glyph_toml_read(const char *_Nonnull text, size_t length, GlyphTOMLListener listener);

#ifdef __cplusplus
}
#endif
