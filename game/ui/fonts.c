#include "fonts.h"

#include <fontconfig/fontconfig.h>

static const char *const patterns[UI_TYPEFACES] = {
    [UI_REGULAR] = "Inter,sans\\-serif:regular",
    [UI_BOLD] = "Inter,sans\\-serif:bold",
    [UI_SLAB] = "Roboto Slab,serif:bold",
    [UI_MAHJONG] = "Symbola",
};

typedef struct {
    TTF_Font *font;
    FcPattern *match;
    int pixels;
} open_font;

struct ui_fonts {
    FcConfig *config;
    open_font chosen[UI_TYPEFACES];
    open_font stand_ins[UI_TYPEFACES]; /* the last font that was needed for other scripts */
};

static void close_font(open_font *slot)
{
    if (slot->font)
        TTF_CloseFont(slot->font);
    if (slot->match)
        FcPatternDestroy(slot->match);
    *slot = (open_font){0};
}

static FcPattern *best_match(FcConfig *config, ui_typeface typeface, const FcCharSet *letters)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)patterns[typeface]);
    if (!wanted)
        return NULL;
    if (letters)
        FcPatternAddCharSet(wanted, FC_CHARSET, letters);
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(config, wanted, &result);
    FcPatternDestroy(wanted);
    return match;
}

/* Takes over `match`, which may be NULL. */
static bool open_match(open_font *slot, FcPattern *match)
{
    close_font(slot);
    slot->match = match;
    FcChar8 *file;
    int index = 0;
    if (!match || FcPatternGetString(match, FC_FILE, 0, &file) != FcResultMatch)
        return false;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    slot->pixels = 16;
    slot->font = TTF_OpenFontIndex((const char *)file, slot->pixels, index);
    if (slot->font)
        TTF_SetFontHinting(slot->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return slot->font;
}

ui_fonts *ui_fonts_create(void)
{
    ui_fonts *fonts = SDL_calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        SDL_free(fonts);
        return NULL;
    }
    fonts->config = FcInitLoadConfigAndFonts();
    for (int typeface = 0; typeface < UI_TYPEFACES; typeface++) {
        if (!fonts->config || !open_match(&fonts->chosen[typeface], best_match(fonts->config, typeface, NULL))) {
            ui_fonts_destroy(fonts);
            SDL_SetError("no usable font; install fonts-inter and fonts-roboto-slab");
            return NULL;
        }
    }
    return fonts;
}

void ui_fonts_destroy(ui_fonts *fonts)
{
    if (!fonts)
        return;
    for (int typeface = 0; typeface < UI_TYPEFACES; typeface++) {
        close_font(&fonts->chosen[typeface]);
        close_font(&fonts->stand_ins[typeface]);
    }
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    TTF_Quit();
    SDL_free(fonts);
}

bool ui_fonts_have_mahjong(const ui_fonts *fonts)
{
    FcChar8 *family;
    return FcPatternGetString(fonts->chosen[UI_MAHJONG].match, FC_FAMILY, 0, &family) == FcResultMatch &&
           strcmp((const char *)family, patterns[UI_MAHJONG]) == 0;
}

static FcCharSet *letters_of(const char *text)
{
    FcCharSet *letters = FcCharSetCreate();
    for (int left = (int)strlen(text); letters && left > 0;) {
        FcChar32 letter;
        int bytes = FcUtf8ToUcs4((const FcChar8 *)text, &letter, left);
        if (bytes <= 0)
            break;
        FcCharSetAddChar(letters, letter);
        text += bytes;
        left -= bytes;
    }
    return letters;
}

static bool covers(const open_font *slot, const FcCharSet *letters)
{
    FcCharSet *held;
    return slot->font && FcPatternGetCharSet(slot->match, FC_CHARSET, 0, &held) == FcResultMatch &&
           FcCharSetIsSubset(letters, held);
}

TTF_Font *ui_fonts_choose(ui_fonts *fonts, ui_typeface typeface, int pixels, const char *text)
{
    open_font *slot = &fonts->chosen[typeface], *stand_in = &fonts->stand_ins[typeface];
    FcCharSet *letters = letters_of(text);
    if (letters) {
        if (!covers(slot, letters) &&
            (covers(stand_in, letters) || open_match(stand_in, best_match(fonts->config, typeface, letters))))
            slot = stand_in;
        FcCharSetDestroy(letters);
    }
    /* Setting a size empties the font's glyph cache, even when it is the same size. */
    if (slot->pixels != pixels && TTF_SetFontSize(slot->font, pixels) == 0)
        slot->pixels = pixels;
    return slot->font;
}
