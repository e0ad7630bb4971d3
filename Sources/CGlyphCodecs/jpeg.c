#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#include "CGlyphCodecs.h"
#include "copy.h"

/// Encoders write about ten scans. Each one costs a pass over the picture, however few bytes it has.
enum { most_scans = 100 };

typedef struct {
    struct jpeg_error_mgr errors;
    jmp_buf exit;
    GlyphFault *fault;
} Guard;

static void stop(j_common_ptr codec) {
    Guard *guard = (Guard *)codec->err;
    codec->err->format_message(codec, guard->fault->text);
    longjmp(guard->exit, 1);
}

/// libjpeg only warns when pixels are missing, and paints them grey. The end of the file is a loss only if
/// a scan runs into it, which gives the first of these.
static void stop_if_pixels_are_lost(j_common_ptr codec, int level) {
    (void)level;
    switch (codec->err->msg_code) {
    case JWRN_HIT_MARKER:
    case JWRN_HUFF_BAD_CODE:
    case JWRN_MUST_RESYNC:
        stop(codec);
    }
}

static void stop_after_too_many_scans(j_common_ptr codec) {
    if (((j_decompress_ptr)codec)->input_scan_number <= most_scans) return;
    Guard *guard = (Guard *)codec->err;
    snprintf(guard->fault->text, sizeof guard->fault->text, "it has more than %d scans", most_scans);
    longjmp(guard->exit, 1);
}

static struct jpeg_error_mgr *install(Guard *guard, GlyphFault *fault) {
    jpeg_std_error(&guard->errors);
    guard->errors.error_exit = stop;
    guard->errors.emit_message = stop_if_pixels_are_lost;
    guard->fault = fault;
    return &guard->errors;
}

static bool is_cmyk(j_decompress_ptr decoder) {
    return decoder->jpeg_color_space == JCS_CMYK || decoder->jpeg_color_space == JCS_YCCK;
}

static void copy_exif(j_decompress_ptr decoder, GlyphHeader *header) {
    static const char label[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = decoder->marker_list; marker != NULL; marker = marker->next) {
        if (marker->data_length <= sizeof label || memcmp(marker->data, label, sizeof label) != 0) continue;
        size_t size = marker->data_length - sizeof label;
        copy_bytes(marker->data + sizeof label, size, &header->exif, &header->exif_size);
        return;
    }
}

bool glyph_jpeg_header(const uint8_t *file, size_t size, GlyphHeader *header, GlyphFault *fault) {
    Guard guard;
    struct jpeg_decompress_struct decoder = {.err = install(&guard, fault)};
    if (setjmp(guard.exit)) {
        jpeg_destroy_decompress(&decoder);
        return false;
    }
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, file, size);
    // EXIF data is in the first of these markers, and a profile in the second.
    jpeg_save_markers(&decoder, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(&decoder, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&decoder, TRUE);

    header->width = decoder.image_width;
    header->height = decoder.image_height;
    header->is_cmyk = is_cmyk(&decoder);
    header->is_grey = decoder.jpeg_color_space == JCS_GRAYSCALE;
    unsigned profile_size = 0;
    jpeg_read_icc_profile(&decoder, &header->profile, &profile_size);
    header->profile_size = profile_size;
    copy_exif(&decoder, header);
    jpeg_destroy_decompress(&decoder);
    return true;
}

bool glyph_jpeg_decode(const uint8_t *file, size_t size, unsigned shrinkage, uint32_t *pixels, GlyphFault *fault) {
    Guard guard;
    struct jpeg_progress_mgr progress = {.progress_monitor = stop_after_too_many_scans};
    struct jpeg_decompress_struct decoder = {.err = install(&guard, fault)};
    if (setjmp(guard.exit)) {
        jpeg_destroy_decompress(&decoder);
        return false;
    }
    jpeg_create_decompress(&decoder);
    decoder.progress = &progress;
    jpeg_mem_src(&decoder, file, size);
    jpeg_read_header(&decoder, TRUE);
    decoder.out_color_space = is_cmyk(&decoder) ? JCS_CMYK : JCS_EXT_RGBA;
    decoder.scale_num = 1;
    decoder.scale_denom = shrinkage;
    jpeg_start_decompress(&decoder);
    while (decoder.output_scanline < decoder.output_height) {
        JSAMPROW row = (JSAMPROW)(pixels + (size_t)decoder.output_scanline * decoder.output_width);
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    jpeg_destroy_decompress(&decoder);
    return true;
}

bool glyph_jpeg_encode(
    const uint32_t *pixels, uint32_t width, uint32_t height, int quality, bool has_full_color, uint8_t **file,
    unsigned long *size, GlyphFault *fault) {
    Guard guard;
    struct jpeg_compress_struct encoder = {.err = install(&guard, fault)};
    if (setjmp(guard.exit)) {
        jpeg_destroy_compress(&encoder);
        return false;
    }
    jpeg_create_compress(&encoder);
    jpeg_mem_dest(&encoder, file, size);
    encoder.image_width = width;
    encoder.image_height = height;
    encoder.input_components = 4;
    encoder.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&encoder);
    jpeg_set_quality(&encoder, quality, TRUE);
    if (has_full_color) {
        encoder.comp_info[0].h_samp_factor = encoder.comp_info[0].v_samp_factor = 1;
        // A progressive file would take longer to write.
        encoder.optimize_coding = TRUE;
    } else {
        jpeg_simple_progression(&encoder);
    }
    jpeg_start_compress(&encoder, TRUE);
    while (encoder.next_scanline < height) {
        JSAMPROW row = (JSAMPROW)(pixels + (size_t)encoder.next_scanline * width);
        jpeg_write_scanlines(&encoder, &row, 1);
    }
    jpeg_finish_compress(&encoder);
    jpeg_destroy_compress(&encoder);
    return true;
}
