#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

// ICU renames each function by version with a macro, which Swift cannot follow.
static inline UBreakIterator *glyph_ubrk_open(UBreakIteratorType type, const char *locale, const UChar *text,
                                              int32_t length, UErrorCode *status) {
    return ubrk_open(type, locale, text, length, status);
}
static inline int32_t glyph_ubrk_next(UBreakIterator *iterator) { return ubrk_next(iterator); }
static inline void glyph_ubrk_close(UBreakIterator *iterator) { ubrk_close(iterator); }

static inline UJoiningType glyph_joining_type(UChar32 scalar) {
    return (UJoiningType)u_getIntPropertyValue(scalar, UCHAR_JOINING_TYPE);
}

/// The English name of the script with a four-letter code, or NULL.
static inline const char *glyph_script_name(const char *code) {
    return uscript_getName((UScriptCode)u_getPropertyValueEnum(UCHAR_SCRIPT, code));
}
