/* The system's fonts, found by family name. */
#ifndef UI_FONTS_H
#define UI_FONTS_H

#include <SDL_ttf.h>
#include <stdbool.h>

typedef enum { UI_REGULAR, UI_BOLD, UI_SLAB, UI_MAHJONG, UI_TYPEFACES } ui_typeface;

typedef struct ui_fonts ui_fonts;

/* A missing family gives way to the nearest one. NULL, with SDL's error set, if there is no font at all. */
ui_fonts *ui_fonts_create(void);
void ui_fonts_destroy(ui_fonts *fonts);

/* Other fonts frame the mahjong faces differently, so none stands in for Symbola. */
bool ui_fonts_have_mahjong(const ui_fonts *fonts);

/* `typeface` at a size in pixels, or another font if that has more of the letters of `text`. Valid until the next
 * call. */
TTF_Font *ui_fonts_choose(ui_fonts *fonts, ui_typeface typeface, int pixels, const char *text);

#endif
