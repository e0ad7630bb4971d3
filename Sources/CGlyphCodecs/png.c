#include <png.h>
#include <stdio.h>

#include "CGlyphCodecs.h"
#include "copy.h"

typedef struct {
    const uint8_t *bytes;
    size_t count;
} Unread;

static void stop(png_structp decoder, png_const_charp message) {
    GlyphFault *fault = png_get_error_ptr(decoder);
    snprintf(fault->text, sizeof fault->text, "%s", message);
    png_longjmp(decoder, 1);
}

/// libpng warns only of faults that leave the pixels whole.
static void ignore(png_structp decoder, png_const_charp message) {
    (void)decoder;
    (void)message;
}

static void read_bytes(png_structp decoder, png_bytep target, size_t count) {
    Unread *unread = png_get_io_ptr(decoder);
    if (count > unread->count) png_error(decoder, "it ends too soon");
    memcpy(target, unread->bytes, count);
    unread->bytes += count;
    unread->count -= count;
}

/// The four bytes of the `cICP` chunk, or null. That is the only unknown chunk that is kept.
static const uint8_t *code_points(png_structp decoder, png_infop info) {
    png_unknown_chunkp chunks;
    return png_get_unknown_chunks(decoder, info, &chunks) > 0 && chunks[0].size == 4 ? chunks[0].data : NULL;
}

static void read_header(png_structp decoder, png_infop info, GlyphHeader *header) {
    header->width = png_get_image_width(decoder, info);
    header->height = png_get_image_height(decoder, info);
    header->is_grey = (png_get_color_type(decoder, info) & PNG_COLOR_MASK_COLOR) == 0;
    if (code_points(decoder, info) != NULL) memcpy(header->code_points, code_points(decoder, info), 4);
    png_charp name;
    int compression;
    png_bytep bytes;
    png_uint_32 count;
    if (png_get_iCCP(decoder, info, &name, &compression, &bytes, &count)) {
        copy_bytes(bytes, count, &header->profile, &header->profile_size);
    }
    if (png_get_eXIf_1(decoder, info, &count, &bytes)) copy_bytes(bytes, count, &header->exif, &header->exif_size);
}

static void read_pixels(png_structp decoder, png_infop info, uint32_t *pixels) {
    // A profile or code points take the place of a gamma, and the caller applies them.
    bool has_own_space = png_get_valid(decoder, info, PNG_INFO_iCCP) || code_points(decoder, info) != NULL;
    if (!has_own_space) png_set_alpha_mode(decoder, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(decoder);
    png_set_scale_16(decoder);
    png_set_gray_to_rgb(decoder);
    png_set_add_alpha(decoder, 0xFF, PNG_FILLER_AFTER);
    int pass_count = png_set_interlace_handling(decoder);
    png_read_update_info(decoder, info);

    size_t width = png_get_image_width(decoder, info);
    size_t height = png_get_image_height(decoder, info);
    for (int pass = 0; pass < pass_count; pass++) {
        for (size_t y = 0; y < height; y++) png_read_row(decoder, (png_bytep)(pixels + y * width), NULL);
    }
}

/// Fills in whichever of `header` and `pixels` is not null.
static bool read_file(Unread unread, GlyphHeader *header, uint32_t *pixels, GlyphFault *fault) {
    png_structp decoder = png_create_read_struct(PNG_LIBPNG_VER_STRING, fault, stop, ignore);
    png_infop info = png_create_info_struct(decoder);
    if (info == NULL) {
        snprintf(fault->text, sizeof fault->text, "there is not enough memory");
        png_destroy_read_struct(&decoder, NULL, NULL);
        return false;
    }
    if (setjmp(png_jmpbuf(decoder))) {
        png_destroy_read_struct(&decoder, &info, NULL);
        return false;
    }
    png_set_read_fn(decoder, &unread, read_bytes);
    // The caller has limits of its own, and a better message for them.
    png_set_user_limits(decoder, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(decoder, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "cICP", 1);
    png_read_info(decoder, info);
    if (header != NULL) read_header(decoder, info, header);
    if (pixels != NULL) read_pixels(decoder, info, pixels);
    png_destroy_read_struct(&decoder, &info, NULL);
    return true;
}

bool glyph_png_header(const uint8_t *file, size_t size, GlyphHeader *header, GlyphFault *fault) {
    return read_file((Unread){file, size}, header, NULL, fault);
}

bool glyph_png_decode(const uint8_t *file, size_t size, uint32_t *pixels, GlyphFault *fault) {
    return read_file((Unread){file, size}, NULL, pixels, fault);
}
