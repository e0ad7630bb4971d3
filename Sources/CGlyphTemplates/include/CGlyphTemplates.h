#pragma once
#include <stddef.h>

/// A file from `templates/` that is compiled into the program, so that the executable works alone.
typedef struct {
    /// The path within `templates/`.
    const char *_Nonnull path;
    const char *_Nonnull text;
} GlyphTemplateFile;

/// Returns all the files, and stores their number in `count`.
const GlyphTemplateFile *_Nonnull glyph_template_files(size_t *_Nonnull count);
