/* Contrast as WCAG 2 defines it: text needs 4.5 (7 in the high-contrast theme), and marks need 3. */
#include "player.h"

static double linear(Uint8 channel)
{
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static double contrast(ui_colour a, ui_colour b)
{
    double first = 0.2126 * linear(a.r) + 0.7152 * linear(a.g) + 0.0722 * linear(a.b);
    double second = 0.2126 * linear(b.r) + 0.7152 * linear(b.g) + 0.0722 * linear(b.b);
    return (fmax(first, second) + 0.05) / (fmin(first, second) + 0.05);
}

static void expect_contrast(const ui_colour *inks, size_t ink_count, const ui_colour *grounds, size_t ground_count,
                            double least)
{
    for (size_t ink = 0; ink < ink_count; ink++)
        for (size_t ground = 0; ground < ground_count; ground++)
            if (contrast(inks[ink], grounds[ground]) < least)
                fail_msg("%d,%d,%d on %d,%d,%d has a contrast of %.2f, under %.1f", inks[ink].r, inks[ink].g,
                         inks[ink].b, grounds[ground].r, grounds[ground].g, grounds[ground].b,
                         contrast(inks[ink], grounds[ground]), least);
}

#define COLOURS(...) (ui_colour[]){__VA_ARGS__}, sizeof((ui_colour[]){__VA_ARGS__}) / sizeof(ui_colour)

static void the_measure_agrees_with_known_ratios(void **state)
{
    (void)state;
    ui_colour white = {255, 255, 255, 255};
    assert_float_equal(contrast(white, (ui_colour){0, 0, 0, 255}), 21, 0.01);
    assert_float_equal(contrast((ui_colour){118, 118, 118, 255}, white), 4.54, 0.01);
}

static void text_and_marks_stand_out_in_every_theme(void **state)
{
    (void)state;
    for (theme_id id = 0; id < THEMES; id++) {
        const ui_theme *t = ui_theme_of(id);
        double text = id == THEME_CONTRAST ? 7 : 4.5;
        expect_contrast(COLOURS(t->text, t->muted, t->accent, t->good, t->bad),
                        COLOURS(t->panel, t->raised, t->dialog, t->button, t->felt_centre, t->felt_edge), text);
        expect_contrast(COLOURS(t->text, t->muted), COLOURS(t->button_lit), text);
        expect_contrast(COLOURS(t->on_primary), COLOURS(t->primary, t->primary_lit), text);
        expect_contrast(COLOURS(t->ink, t->soft_ink, t->twin_ink),
                        COLOURS(t->face_low, t->face_high, t->picked, t->swept, t->falling), text);
        expect_contrast(COLOURS(t->double_letter, t->triple_letter, t->double_word, t->triple_word),
                        COLOURS(t->on_premium, t->face_high), text);
        expect_contrast(COLOURS(t->focus, t->faint), COLOURS(t->panel, t->raised, t->dialog), 3);
        expect_contrast(COLOURS(t->free), COLOURS(t->face_low, t->face_high, t->picked), 3);
    }
}

static void another_theme_drops_the_old_sprites(void **state)
{
    (void)state;
    open_example();
    app_draw(&app);
    ui_canvas *canvas = app.window.canvas;
    ui_canvas_set_theme(canvas, ui_theme_of(THEME_DARK));
    assert_true(canvas->cache.pixels > 0);
    ui_canvas_set_theme(canvas, ui_theme_of(THEME_LIGHT));
    assert_int_equal(canvas->cache.pixels, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_agrees_with_known_ratios),
        cmocka_unit_test(text_and_marks_stand_out_in_every_theme),
        game_test(another_theme_drops_the_old_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
