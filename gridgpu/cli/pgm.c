/* Netpbm grey maps: P5 (bytes) and P2 (decimal text). Values are taken as they stand, whatever the maximum. */
#include <ctype.h>

#include "image.h"

/* A comment counts as the line end that closes it. */
static int next_character(FILE *file)
{
    int character = getc(file);
    if (character == '#')
        while (character != '\n' && character != '\r' && character != EOF)
            character = getc(file);
    return character;
}

/* Also takes the one blank after the number. */
static bool read_number(FILE *file, const char *what, size_t *number, gg_cause *cause)
{
    int character = next_character(file);
    while (isspace(character))
        character = next_character(file);
    if (character == EOF)
        return GG_REFUSE(cause, "truncated before %s", what);
    for (*number = 0; isdigit(character); character = next_character(file)) {
        if (*number > SIZE_MAX / 20)
            return GG_REFUSE(cause, "%s is too large", what);
        *number = *number * 10 + (size_t)(character - '0');
    }
    return isspace(character) || character == EOF || GG_REFUSE(cause, "%s is not a number", what);
}

static bool read_text_cells(FILE *file, gg_image *image, size_t maximum, gg_cause *cause)
{
    if (!gg_image_expect(file, image, 1, cause))
        return false;
    for (size_t i = 0, count = gg_image_cells(image), cell; i < count; i++) {
        if (!read_number(file, "a cell", &cell, cause))
            return false;
        if (cell > maximum)
            return GG_REFUSE(cause, "a cell of %zu is over the maximum value, %zu", cell, maximum);
        image->cells[i] = (uint8_t)cell;
    }
    return true;
}

static bool read_pgm(FILE *file, gg_image *image, gg_cause *cause)
{
    int kind = getc(file) == 'P' ? getc(file) : EOF;
    if (kind == '3' || kind == '6')
        return GG_REFUSE(cause, "a colour image (P%c), not a grey one", kind);
    if (kind != '2' && kind != '5')
        return GG_REFUSE(cause, "not a PGM file (P2 or P5)");
    size_t maximum;
    if (!read_number(file, "the width", &image->width, cause) ||
        !read_number(file, "the height", &image->height, cause) ||
        !read_number(file, "the maximum value", &maximum, cause))
        return false;
    if (maximum == 0 || maximum > UINT16_MAX)
        return GG_REFUSE(cause, "its maximum value, %zu, is not valid", maximum);
    if (maximum > UINT8_MAX)
        return GG_REFUSE(cause, "a 16-bit image (maximum value %zu), not an 8-bit one", maximum);
    return kind == '5' ? gg_image_read_raw(file, image, cause) : read_text_cells(file, image, maximum, cause);
}

static bool write_pgm(FILE *file, const gg_image *image, gg_cause *cause)
{
    fprintf(file, "P5\n%zu %zu\n255\n", image->width, image->height);
    return gg_image_write_raw(file, image, cause);
}

const gg_format gg_pgm_format = {".pgm", false, read_pgm, write_pgm};
