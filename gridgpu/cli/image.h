/* Grids in files. The extension of a file's name picks its format. */
#ifndef GG_IMAGE_H
#define GG_IMAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint8_t *cells; /* packed; from malloc */
    size_t width, height, depth;
    bool is_volume; /* has three axes, even if its depth is 1 */
    bool is_sums;   /* a cell is a uint32_t, not a byte; such an image can be written but not read */
} gg_image;

/* Why a function below returned false. */
typedef struct {
    char text[256];
} gg_cause;

/* On failure `cells` is NULL. */
bool gg_image_read(const char *path, gg_image *image, gg_cause *cause);

/* Whether a file of this name can hold an image of this shape. */
bool gg_image_fits(const char *path, const gg_image *image, gg_cause *cause);

/* On failure a file that was there is left as it was. */
bool gg_image_write(const char *path, const gg_image *image, gg_cause *cause);

size_t gg_image_cell_bytes(const gg_image *image);

/* Sets `cells` for the image's shape. */
bool gg_image_allocate(gg_image *image, gg_cause *cause);

/* ---- For the formats ---- */

typedef struct {
    const char *extension;
    bool holds_volumes;                                         /* and empty grids */
    bool (*read)(FILE *file, gg_image *image, gg_cause *cause); /* may fail with `cells` allocated */
    bool (*write)(FILE *file, const gg_image *image, gg_cause *cause);
} gg_format;

extern const gg_format gg_npy_format, gg_pgm_format, gg_png_format;

void gg_cause_set(gg_cause *cause, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define GG_REFUSE(cause, ...) (gg_cause_set(cause, __VA_ARGS__), false)

/* SIZE_MAX if the count overflows. */
size_t gg_image_cells(const gg_image *image);

/* Allocates, unless the cells are past the limit, or the rest of the file is too short even at `cells_per_byte`. */
bool gg_image_expect(FILE *file, gg_image *image, size_t cells_per_byte, gg_cause *cause);

/* The cells as raw bytes. Reading allocates them. */
bool gg_image_read_raw(FILE *file, gg_image *image, gg_cause *cause);
bool gg_image_write_raw(FILE *file, const gg_image *image, gg_cause *cause);

#endif
