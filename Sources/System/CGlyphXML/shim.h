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

// What follows differs between versions. Since 2.13 the parser's fields are deprecated, and some have no function yet.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

/// Ends the parse from within a handler. Before 2.13, xmlStopParser frees the buffer that the handler is still reading.
static inline void glyph_xml_stop(xmlParserCtxtPtr parser) {
#if LIBXML_VERSION >= 21300
    xmlStopParser(parser);
#else
    parser->instate = XML_PARSER_EOF;
    parser->disableSAX = 1;
    parser->wellFormed = 0;
#endif
}

/// Before 2.13 an entity is read by a parser of its own, and since then as a further input of the same one.
static inline int glyph_xml_is_in_entity(xmlParserCtxtPtr caller, xmlParserCtxtPtr parser) {
    return caller != parser || parser->inputNr > 1;
}

/// How far the parser has read in the document itself, even while it is inside an entity.
static inline long glyph_xml_offset(xmlParserCtxtPtr parser) {
    xmlParserInputPtr input = parser->inputNr > 0 ? parser->inputTab[0] : NULL;
    return input && input->base && input->cur ? (long)input->consumed + (input->cur - input->base) : 0;
}

static inline void glyph_xml_restore_limits(xmlParserCtxtPtr parser) { parser->options &= ~XML_PARSE_HUGE; }

/// Before 2.13, limits share no code.
static inline int glyph_xml_is_limit(const xmlError *error) {
#if LIBXML_VERSION >= 21300
    return error->code == XML_ERR_RESOURCE_LIMIT;
#else
    return 0;
#endif
}

/// The code point of a named character of HTML 4, or 0.
static inline unsigned glyph_html_entity(const char *name) {
    const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
    return entity ? entity->value : 0;
}

#pragma clang diagnostic pop
