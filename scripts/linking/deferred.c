// Few runs need these five libraries, and loading them takes a sixth of a short one. So each of their functions that
// the program calls has a stand-in here, which loads the library on the first call. The linker names any that is missing.
#include <csv.h>
#include <dlfcn.h>
#include <fribidi.h>
#include <hb-subset.h>
#include <lcms2.h>
#include <libexif/exif-data.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef REFER_ONLY
// Built in this way, the file is a library from which the packaging scripts learn what the program needs.
#define DEFER(library, result, name, parameters, arguments) __typeof__(name) *reference_to_##name = name;
#else
static void *find(const char *library, const char *name) {
    void *handle = dlopen(library, RTLD_LAZY);
    void *function = handle ? dlsym(handle, name) : NULL;
    if (function) return function;
    fprintf(stderr, "glyphcast: error: %s; install Debian's package for that library, or use the wheel\n", dlerror());
    _exit(1);
}

// A server must learn at its start that a library is missing, and not from a request. glibc passes the arguments.
__attribute__((constructor)) static void load_for_server(int count, char **arguments) {
    if (count < 2 || strcmp(arguments[1], "serve") != 0) return;
    find(BIDI, "fribidi_reorder_line");
    find(EXIF, "exif_data_new_from_data");
    find(LCMS, "cmsOpenProfileFromMem");
    find(SUBSET, "hb_subset_or_fail");
}

// The compiler checks each stand-in against the library's header. Threads that race find the same address.
#define DEFER(library, result, name, parameters, arguments) \
    result name parameters {                                \
        static __typeof__(name) *_Atomic function;          \
        if (!function) function = find(library, #name);     \
        return function arguments;                          \
    }
#endif

// scripts/linking/archives defines BIDI, CSV, EXIF, LCMS and SUBSET as the names of the libraries' files.
DEFER(BIDI, void, fribidi_get_bidi_types, (const FriBidiChar *text, FriBidiStrIndex count, FriBidiCharType *types),
      (text, count, types))
DEFER(BIDI, void, fribidi_get_bracket_types,
      (const FriBidiChar *text, FriBidiStrIndex count, const FriBidiCharType *types, FriBidiBracketType *brackets),
      (text, count, types, brackets))
DEFER(BIDI, FriBidiLevel, fribidi_get_par_embedding_levels_ex,
      (const FriBidiCharType *types, const FriBidiBracketType *brackets, FriBidiStrIndex count, FriBidiParType *direction,
       FriBidiLevel *levels),
      (types, brackets, count, direction, levels))
DEFER(BIDI, FriBidiLevel, fribidi_reorder_line,
      (FriBidiFlags flags, const FriBidiCharType *types, FriBidiStrIndex count, FriBidiStrIndex offset,
       FriBidiParType direction, FriBidiLevel *levels, FriBidiChar *text, FriBidiStrIndex *order),
      (flags, types, count, offset, direction, levels, text, order))

DEFER(CSV, int, csv_init, (struct csv_parser *parser, unsigned char options), (parser, options))
DEFER(CSV, void, csv_free, (struct csv_parser *parser), (parser))
DEFER(CSV, void, csv_set_blk_size, (struct csv_parser *parser, size_t size), (parser, size))
DEFER(CSV, void, csv_set_delim, (struct csv_parser *parser, unsigned char delimiter), (parser, delimiter))
DEFER(CSV, size_t, csv_parse,
      (struct csv_parser *parser, const void *bytes, size_t count, void (*end_cell)(void *, size_t, void *),
       void (*end_row)(int, void *), void *context),
      (parser, bytes, count, end_cell, end_row, context))

DEFER(EXIF, ExifData *, exif_data_new_from_data, (const unsigned char *bytes, unsigned count), (bytes, count))
DEFER(EXIF, void, exif_data_unref, (ExifData *data), (data))
DEFER(EXIF, ExifByteOrder, exif_data_get_byte_order, (ExifData *data), (data))
DEFER(EXIF, ExifEntry *, exif_content_get_entry, (ExifContent *content, ExifTag tag), (content, tag))
DEFER(EXIF, ExifShort, exif_get_short, (const unsigned char *bytes, ExifByteOrder order), (bytes, order))

DEFER(LCMS, cmsHPROFILE, cmsOpenProfileFromMem, (const void *bytes, cmsUInt32Number count), (bytes, count))
DEFER(LCMS, cmsHPROFILE, cmsCreate_sRGBProfile, (void), ())
DEFER(LCMS, cmsHPROFILE, cmsCreateRGBProfile,
      (const cmsCIExyY *white, const cmsCIExyYTRIPLE *primaries, cmsToneCurve *const curves[3]),
      (white, primaries, curves))
DEFER(LCMS, cmsToneCurve *, cmsBuildParametricToneCurve,
      (cmsContext context, cmsInt32Number type, const cmsFloat64Number parameters[]), (context, type, parameters))
DEFER(LCMS, void, cmsFreeToneCurve, (cmsToneCurve *curve), (curve))
DEFER(LCMS, cmsBool, cmsCloseProfile, (cmsHPROFILE profile), (profile))
DEFER(LCMS, cmsColorSpaceSignature, cmsGetColorSpace, (cmsHPROFILE profile), (profile))
DEFER(LCMS, cmsHTRANSFORM, cmsCreateTransform,
      (cmsHPROFILE source, cmsUInt32Number source_format, cmsHPROFILE target, cmsUInt32Number target_format,
       cmsUInt32Number intent, cmsUInt32Number flags),
      (source, source_format, target, target_format, intent, flags))
DEFER(LCMS, void, cmsDoTransform, (cmsHTRANSFORM transform, const void *input, void *output, cmsUInt32Number count),
      (transform, input, output, count))
DEFER(LCMS, void, cmsDeleteTransform, (cmsHTRANSFORM transform), (transform))

DEFER(SUBSET, hb_subset_input_t *, hb_subset_input_create_or_fail, (void), ())
DEFER(SUBSET, void, hb_subset_input_destroy, (hb_subset_input_t *input), (input))
DEFER(SUBSET, void, hb_subset_input_set_flags, (hb_subset_input_t *input, unsigned flags), (input, flags))
DEFER(SUBSET, hb_set_t *, hb_subset_input_unicode_set, (hb_subset_input_t *input), (input))
DEFER(SUBSET, hb_set_t *, hb_subset_input_set, (hb_subset_input_t *input, hb_subset_sets_t kind), (input, kind))
DEFER(SUBSET, hb_bool_t, hb_subset_input_pin_axis_location,
      (hb_subset_input_t *input, hb_face_t *face, hb_tag_t axis, float value), (input, face, axis, value))
DEFER(SUBSET, hb_face_t *, hb_subset_or_fail, (hb_face_t *face, const hb_subset_input_t *input), (face, input))
