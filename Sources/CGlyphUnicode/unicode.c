#include "CGlyphUnicode.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

bool glyph_mark_boundaries(bool words, const char *locale, const uint16_t *text, int32_t length, bool *marks) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *iterator = ubrk_open(words ? UBRK_WORD : UBRK_LINE, locale, text, length, &status);
    if (U_FAILURE(status)) return false;
    for (int32_t offset; (offset = ubrk_next(iterator)) != UBRK_DONE && offset < length;) marks[offset] = true;
    ubrk_close(iterator);
    return true;
}

GlyphJoining glyph_joining(uint32_t scalar) {
    int32_t type = u_getIntPropertyValue((UChar32)scalar, UCHAR_JOINING_TYPE);
    bool both = type == U_JT_DUAL_JOINING || type == U_JT_JOIN_CAUSING;
    return (GlyphJoining){
        .isTransparent = type == U_JT_TRANSPARENT,
        .joinsForward = both || type == U_JT_LEFT_JOINING,
        .joinsBackward = both || type == U_JT_RIGHT_JOINING,
    };
}

const char *glyph_script_name(const char *code) {
    return uscript_getName((UScriptCode)u_getPropertyValueEnum(UCHAR_SCRIPT, code));
}
