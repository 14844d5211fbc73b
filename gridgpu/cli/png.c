/* Grey PNG of up to 8 bits, through libpng's full API: its simplified one would change values by the file's gamma. */
#include <png.h>

#include "image.h"

enum { SIGNATURE_BYTES = 8, DEFLATE_MAX_RATIO = 1032 };

static void on_error(png_structp png, png_const_charp message)
{
    gg_cause_set(png_get_error_ptr(png), "libpng: %s", message);
    png_longjmp(png, 1);
}

/* Warnings are about chunks that we do not use. */
static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static bool check_grey(int colour, int bits, gg_cause *cause)
{
    if (colour & PNG_COLOR_MASK_COLOR)
        return GG_REFUSE(cause, "a %s image, not a grey one", colour & PNG_COLOR_MASK_PALETTE ? "palette" : "colour");
    if (colour & PNG_COLOR_MASK_ALPHA)
        return GG_REFUSE(cause, "an image with an alpha channel, not a plain grey one");
    return bits <= 8 || GG_REFUSE(cause, "a %d-bit image, not an 8-bit one", bits);
}

static void attach(png_structp png, FILE *file)
{
    png_init_io(png, file);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
}

static bool decode(png_structp png, png_infop info, FILE *file, gg_image *image, gg_cause *cause)
{
    if (setjmp(png_jmpbuf(png)))
        return feof(file) && GG_REFUSE(cause, "truncated");
    attach(png, file);
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    png_read_info(png, info);
    image->width = png_get_image_width(png, info);
    image->height = png_get_image_height(png, info);
    int bits = png_get_bit_depth(png, info);
    if (!check_grey(png_get_color_type(png, info), bits, cause) ||
        !gg_image_expect(file, image, DEFLATE_MAX_RATIO * 8 / bits, cause))
        return false;
    png_set_packing(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < image->height; y++)
            png_read_row(png, image->cells + y * image->width, NULL);
    png_read_end(png, NULL);
    return true;
}

static bool read_png(FILE *file, gg_image *image, gg_cause *cause)
{
    uint8_t signature[SIGNATURE_BYTES];
    if (fread(signature, sizeof signature, 1, file) != 1 || png_sig_cmp(signature, 0, sizeof signature) != 0)
        return GG_REFUSE(cause, "not a PNG file");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, cause, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool ok = info ? decode(png, info, file, image, cause) : GG_REFUSE(cause, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

static bool encode(png_structp png, png_infop info, FILE *file, const gg_image *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    attach(png, file);
    if (image->width > PNG_UINT_31_MAX || image->height > PNG_UINT_31_MAX)
        png_error(png, "the image is too large");
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8, PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t y = 0; y < image->height; y++)
        png_write_row(png, image->cells + y * image->width);
    png_write_end(png, NULL);
    return true;
}

static bool write_png(FILE *file, const gg_image *image, gg_cause *cause)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, cause, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool ok = info ? encode(png, info, file, image) : GG_REFUSE(cause, "out of memory");
    png_destroy_write_struct(&png, &info);
    return ok;
}

const gg_format gg_png_format = {".png", false, read_png, write_png};
