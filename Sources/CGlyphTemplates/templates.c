#include "CGlyphTemplates.h"

// A test checks that this list matches the folder.
static const GlyphTemplateFile files[] = {
    {"editorial.yaml", (const char *)(const unsigned char[]){
#embed "../../templates/editorial.yaml" suffix(, 0)
    }},
    {"email.html", (const char *)(const unsigned char[]){
#embed "../../templates/email.html" suffix(, 0)
    }},
    {"ocean.yaml", (const char *)(const unsigned char[]){
#embed "../../templates/ocean.yaml" suffix(, 0)
    }},
    {"sunset.yaml", (const char *)(const unsigned char[]){
#embed "../../templates/sunset.yaml" suffix(, 0)
    }},
    {"ticker.yaml", (const char *)(const unsigned char[]){
#embed "../../templates/ticker.yaml" suffix(, 0)
    }},
};

const GlyphTemplateFile *glyph_template_files(size_t *count) {
    *count = sizeof files / sizeof files[0];
    return files;
}
