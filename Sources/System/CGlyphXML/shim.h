#include <libxml/xmlversion.h>
// ICU's headers clash with those of the ICU inside Foundation. Only a field that we never touch needs them.
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
