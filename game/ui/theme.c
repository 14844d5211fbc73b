#include "theme.h"

const ui_theme ui_theme_felt = {
    .felt_centre = {37, 88, 76, 255},
    .felt_edge = {15, 40, 37, 255},
    .felt_mark = {190, 230, 215, 52},
    .shadow = {2, 12, 10, 150},
    .scrim = {4, 16, 14, 130},

    .panel = {13, 33, 30, 255},
    .raised = {29, 52, 48, 255},
    .dialog = {21, 46, 42, 255},
    .rule = {50, 78, 72, 255},

    .text = {246, 239, 222, 255},
    .muted = {160, 196, 184, 255},
    .faint = {88, 118, 110, 255},
    .accent = {255, 209, 102, 255},
    .good = {104, 224, 188, 255},
    .bad = {255, 150, 130, 255},

    .button = {41, 66, 61, 255},
    .button_lit = {58, 90, 83, 255},
    .primary = {255, 209, 102, 255},
    .primary_lit = {255, 224, 148, 255},
    .on_primary = {40, 34, 16, 255},

    .face_low = {222, 211, 183, 255},
    .face_high = {255, 253, 245, 255},
    .side = {196, 178, 134, 255},
    .edge = {122, 104, 66, 255},
    .ink = {32, 35, 44, 255},
    .soft_ink = {84, 76, 58, 255},

    .picked = {255, 209, 102, 255},
    .picked_edge = {176, 116, 12, 255},
    .swept = {252, 232, 178, 255},
    .falling = {160, 236, 212, 255},
    .path = {214, 66, 44, 255},
    .twin = {22, 176, 142, 255},
    .twin_ink = {0, 110, 88, 255},
    .free = {138, 108, 44, 255},

    .double_letter = {48, 132, 200, 255},
    .triple_letter = {52, 82, 176, 255},
    .double_word = {208, 98, 84, 255},
    .triple_word = {178, 42, 42, 255},
    .on_premium = {255, 255, 255, 255},
};

static Uint8 mix_channel(Uint8 a, Uint8 b, float share)
{
    return (Uint8)(a + (b - a) * share);
}

ui_colour ui_mix(ui_colour a, ui_colour b, float share)
{
    return (ui_colour){mix_channel(a.r, b.r, share), mix_channel(a.g, b.g, share), mix_channel(a.b, b.b, share),
                       mix_channel(a.a, b.a, share)};
}

ui_colour ui_fade(ui_colour colour, float share)
{
    colour.a = mix_channel(0, colour.a, share);
    return colour;
}
