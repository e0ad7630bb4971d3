#include <libxml/xmlversion.h>
// ICU's headers clash with those of the ICU inside Foundation. Only a field that we never touch needs them.
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

/// Sets the handler for a parser's errors. The constness of its argument differs between versions.
static inline void glyph_xml_set_error_handler(xmlParserCtxtPtr parser, void (*handler)(void *, const xmlError *)) {
    parser->sax->serror = (xmlStructuredErrorFunc)handler;
}

/// Where one thread's libxml2 sends the errors that belong to no parser.
typedef struct {
    xmlGenericErrorFunc handler;
    void *context;
} GlyphXMLErrorSink;

static inline void glyph_xml_ignore_error(void *context, const char *message, ...) {}

/// Stops this thread's libxml2 from printing. Returns what to restore.
static inline GlyphXMLErrorSink glyph_xml_silence(void) {
    GlyphXMLErrorSink previous = {xmlGenericError, xmlGenericErrorContext};
    xmlSetGenericErrorFunc(NULL, glyph_xml_ignore_error);
    return previous;
}

static inline void glyph_xml_restore(GlyphXMLErrorSink sink) { xmlSetGenericErrorFunc(sink.context, sink.handler); }

// glibc declares memmem only under _GNU_SOURCE, which Swift does not set.
void *memmem(const void *, size_t, const void *, size_t);

static inline const void *glyph_find(const void *bytes, size_t count, const char *text) {
    return memmem(bytes, count, text, (size_t)xmlStrlen((const xmlChar *)text));
}
