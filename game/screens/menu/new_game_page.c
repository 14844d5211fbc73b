#include "page.h"

#include "preview.h"

enum { COLUMNS = 4, ROWS = 2, CARDS = COLUMNS * ROWS };

enum { START = MENU_BUTTONS, NEXT_RULES, FIRST_MODE, FIRST_CARD = FIRST_MODE + MODES };

static const struct {
    const char *label, *about;
} modes[MODES] = {
    [MODE_ALONE] = {"Alone", "Empty the board, and try to beat par."},
    [MODE_TWO] = {"Two players", "Two people take turns at this screen."},
    [MODE_CASUAL] = {"Against Casual", "An opponent that knows short everyday words and misses much."},
    [MODE_CAREFUL] = {"Against Careful", "An opponent that minds what it leaves you."},
    [MODE_EXPERT] = {"Against Expert", "The strongest opponent, which looks ahead."},
};

typedef struct {
    ui_box cards, caption, modes, about, rules, code, start;
} places;

static places places_of(menu_frame frame)
{
    places at = {.start = ui_cut_right(&frame.foot, 170)};
    at.code = ui_moved(ui_cut_right(&frame.foot, 170), -12, 0);
    at.rules = ui_cut_left(&frame.foot, frame.foot.w - 28);
    at.about = ui_moved(ui_cut_bottom(&frame.body, 50), 0, 12);
    at.modes = ui_cut_bottom(&frame.body, 44);
    at.caption = ui_moved(ui_cut_bottom(&frame.body, 40), 0, 4);
    at.cards = frame.body;
    return at;
}

static const shelf_item *chosen(const shelf_row *row, const char *source)
{
    return &row->items[shelf_row_find(row, source)];
}

/* NULL if the game can start. */
static const char *problem_of(const menu_state *menu)
{
    if (!menu->shelf)
        return menu->problem.message;
    const shelf_item *rules = chosen(&menu->shelf->rules, menu->plan.rules);
    const shelf_item *board = chosen(&menu->shelf->boards, menu->plan.board);
    if (rules->problem.status != INK_OK)
        return rules->problem.message;
    return board->problem.status == INK_OK ? NULL : board->problem.message;
}

static int cards_shown(const menu_state *menu)
{
    return menu->shelf ? SDL_min(menu->shelf->boards.count - menu->sheet * CARDS, CARDS) : 0;
}

static const shelf_item *board_on(const menu_state *menu, int card)
{
    return &menu->shelf->boards.items[menu->sheet * CARDS + card];
}

static void add_buttons(const play_state *play, menu_frame frame, ui_buttons *buttons)
{
    const menu_state *menu = &play->menu;
    places at = places_of(frame);
    for (int card = 0; card < cards_shown(menu); card++)
        ui_buttons_add(buttons,
                       (ui_button){FIRST_CARD + card, board_on(menu, card)->name, .blank = true,
                                   .selected = board_on(menu, card) == chosen(&menu->shelf->boards, menu->plan.board),
                                   .box = ui_grid_cell(at.cards, COLUMNS, ROWS, 12, card)});
    for (play_mode mode = 0; mode < MODES; mode++)
        ui_buttons_add(buttons, (ui_button){FIRST_MODE + mode, modes[mode].label, .selected = menu->plan.mode == mode});
    ui_buttons_spread(buttons, cards_shown(menu), at.modes);
    if (menu->shelf && menu->shelf->rules.count > 1)
        ui_buttons_add(buttons, (ui_button){NEXT_RULES, "Rules", .blank = true, .box = at.rules});
    ui_buttons_add(buttons, (ui_button){MENU_OPEN + MENU_CODE, "Enter a deal code", .box = at.code});
    ui_buttons_add(buttons, (ui_button){START, "Start", .primary = true, .dimmed = problem_of(menu), .box = at.start});
}

static void draw_about(ui_canvas *canvas, ui_box box, const menu_state *menu)
{
    const char *problem = problem_of(menu);
    ui_style style = {UI_REGULAR, 15, canvas->theme->bad, UI_LEFT};
    if (problem || *menu->problem.message) {
        ui_draw_paragraph(canvas, box, style, problem ? problem : menu->problem.message);
        return;
    }
    const shelf_item *board = chosen(&menu->shelf->boards, menu->plan.board);
    style.colour = canvas->theme->muted;
    if (board->about)
        ui_draw_textf(canvas, ui_cut_top(&box, 21), style, "%s: %s", board->name, board->about);
    ui_draw_text(canvas, ui_cut_top(&box, 21), style, modes[menu->plan.mode].about);
}

static void draw(ui_canvas *canvas, const play_state *play, menu_frame frame)
{
    const ui_theme *theme = canvas->theme;
    const menu_state *menu = &play->menu;
    places at = places_of(frame);
    for (int card = 0; card < cards_shown(menu); card++)
        menu_draw_preview(canvas, ui_grid_cell(at.cards, COLUMNS, ROWS, 12, card), board_on(menu, card));
    ui_draw_caption(canvas, at.caption, UI_LEFT, "WAY TO PLAY");
    draw_about(canvas, at.about, menu);
    if (menu->shelf && menu->shelf->rules.count > 1) {
        const shelf_row *rules = &menu->shelf->rules;
        int place = shelf_row_find(rules, menu->plan.rules);
        ui_box inside = ui_inset(at.rules, 14, 0);
        ui_draw_textf(canvas, ui_cut_right(&inside, 64), (ui_style){UI_REGULAR, 14, theme->muted, UI_RIGHT}, "%d of %d",
                      place + 1, rules->count);
        ui_draw_textf(canvas, inside, (ui_style){UI_BOLD, 14, theme->text, UI_LEFT}, "Rules: %s",
                      rules->items[place].name);
    }
}

static void close_shelf(play_state *play)
{
    menu_shelf_destroy(play->menu.shelf);
    play->menu.shelf = NULL;
}

/* The folders are read each time, so a file that was just saved shows. */
static void open_shelf(play_state *play)
{
    menu_state *menu = &play->menu;
    menu->shelf = menu_shelf_create(menu->plan.rules, &menu->problem);
    menu->sheet = menu->shelf ? shelf_row_find(&menu->shelf->boards, menu->plan.board) / CARDS : 0;
}

static void start(play_state *play)
{
    const menu_state *menu = &play->menu;
    game_plan plan = {.mode = menu->plan.mode};
    UI_APPEND(plan.rules, "%s", chosen(&menu->shelf->rules, menu->plan.rules)->source);
    UI_APPEND(plan.board, "%s", chosen(&menu->shelf->boards, menu->plan.board)->source);
    play_start(play, &plan);
}

static void take_next_rules(play_state *play)
{
    game_plan *plan = &play->menu.plan;
    const shelf_row *rules = &play->menu.shelf->rules;
    int next = (shelf_row_find(rules, plan->rules) + 1) % rules->count;
    SDL_strlcpy(plan->rules, rules->items[next].source, sizeof plan->rules);
    close_shelf(play);
    open_shelf(play);
}

static void press(play_state *play, int id)
{
    menu_state *menu = &play->menu;
    if (id >= FIRST_CARD)
        SDL_strlcpy(menu->plan.board, board_on(menu, id - FIRST_CARD)->source, sizeof menu->plan.board);
    else if (id >= FIRST_MODE)
        menu->plan.mode = id - FIRST_MODE;
    else if (id == NEXT_RULES)
        take_next_rules(play);
    else if (problem_of(menu))
        play_sound(play, (sound_cue){.id = SOUND_REFUSED});
    else
        start(play);
}

static int count_sheets(const play_state *play)
{
    return play->menu.shelf ? (play->menu.shelf->boards.count + CARDS - 1) / CARDS : 1;
}

const menu_page menu_new_game_page = {.title = "New game",
                                      .buttons = add_buttons,
                                      .draw = draw,
                                      .press = press,
                                      .sheets = count_sheets,
                                      .open = open_shelf,
                                      .close = close_shelf};
