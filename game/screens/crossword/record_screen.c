/* A GCG record, event by event. The window shows nothing else, and leaves the player's saved game alone. */
#include "table.h"

#include <inttypes.h>

#include "screens/frame.h"
#include "screens/review/walk.h"
#include "ui/shapes.h"
#include "views/crossword/board.h"
#include "views/crossword/summary.h"
#include "views/panel.h"

enum { ROW = 24 };

/* NULL before the first. */
static const ink_gcg_event *event_shown(const crossword_record *record)
{
    return record->place ? ink_gcg_event_at(record->gcg, record->place - 1) : NULL;
}

static const ink_mismatch *mismatch_of(const ink_gcg *gcg, const ink_gcg_event *event)
{
    const ink_mismatch *mismatch;
    for (size_t i = 0; (mismatch = ink_gcg_mismatch(gcg, i)) && mismatch->line != event->line;)
        i++;
    return mismatch;
}

static void tell_outline(const ink_gcg *gcg, card_text *text)
{
    size_t events = ink_gcg_event_count(gcg), mismatches = 0;
    while (ink_gcg_mismatch(gcg, mismatches))
        mismatches++;
    text->tone = mismatches ? CARD_REFUSED : CARD_PLAIN;
    if (mismatches)
        UI_APPEND(text->title, "%zu mismatch%s", mismatches, mismatches == 1 ? "" : "es");
    else
        UI_APPEND(text->title, "All scores agree");
    UI_APPEND(text->detail, "%zu event%s, scored afresh to %" PRId64 " against %" PRId64 ".", events,
              events == 1 ? "" : "s", ink_gcg_final(gcg, 0), ink_gcg_final(gcg, 1));
    UI_APPEND(text->note, "Step with the arrow keys.");
}

card_text crossword_record_card(const play_state *play)
{
    const ink_gcg_event *event = event_shown(&play->record);
    card_text text = {0};
    if (!event) {
        tell_outline(play->record.gcg, &text);
        return text;
    }
    UI_APPEND(text.title, "%s", event->text);
    UI_APPEND(text.figure, "%+" PRId64, event->score);
    const ink_mismatch *mismatch = mismatch_of(play->record.gcg, event);
    if (mismatch) {
        text.tone = CARD_REFUSED;
        UI_APPEND(text.detail, "Line %d records %" PRId64 ", but the rules give %" PRId64 ". ", mismatch->line,
                  mismatch->recorded, mismatch->computed);
    }
    UI_APPEND(text.detail, "%s", event->note);
    for (char *at = text.detail; (at = strpbrk(at, "\t\n"));)
        *at = ' ';
    if (!*text.detail)
        UI_APPEND(text.detail, "%s, on line %d of the record.", ink_gcg_player(play->record.gcg, event->seat),
                  event->line);
    return text;
}

static ui_buttons list_buttons(const play_state *play, const window_layout *layout)
{
    const crossword_record *record = &play->record;
    ui_buttons buttons = walk_step_buttons(layout, record->place, ink_gcg_event_count(record->gcg));
    int row = buttons.count;
    ui_buttons_add(&buttons,
                   (ui_button){WALK_SWITCH, "Next mismatch", "Space", .dimmed = !ink_gcg_mismatch(record->gcg, 0)});
    ui_buttons_add(&buttons, (ui_button){.id = COMMAND_QUIT, "Quit", "Ctrl+Q"});
    ui_buttons_spread(&buttons, row, layout->button_rows[1]);
    return buttons;
}

static void draw_event(ui_canvas *canvas, ui_box row, const crossword_record *record, size_t index)
{
    const ui_theme *theme = canvas->theme;
    const ink_gcg_event *event = ink_gcg_event_at(record->gcg, index);
    const ink_mismatch *mismatch = mismatch_of(record->gcg, event);
    bool is_shown = index + 1 == record->place;
    if (is_shown)
        ui_draw_edged_box(canvas, ui_inset(row, -8, 0), 6, theme->raised, 1, theme->accent);
    ui_draw_text(canvas, ui_cut_left(&row, 76), (ui_style){UI_BOLD, 12, theme->muted, UI_LEFT},
                 ink_gcg_player(record->gcg, event->seat));
    ui_cut_left(&row, 8);
    ui_style style = {is_shown ? UI_BOLD : UI_REGULAR, 14.5f, mismatch ? theme->bad : theme->text, UI_RIGHT};
    ui_cut_right(&row, 10 + ui_draw_textf(canvas, row, style, "%s%+" PRId64, mismatch ? "≠ " : "", event->score));
    style.align = UI_LEFT;
    ui_draw_text(canvas, row, style, event->text);
}

/* The list keeps the event that is shown near its middle. */
static void draw_events(ui_canvas *canvas, const window_layout *layout, const crossword_record *record)
{
    ui_box box = layout->history;
    box.h = layout->letters.y + layout->letters.h - box.y;
    int count = (int)ink_gcg_event_count(record->gcg);
    char caption[48] = "";
    UI_APPEND(caption, "EVENT %zu OF %d", record->place, count);
    ui_draw_caption(canvas, ui_cut_top(&box, 26), UI_LEFT, caption);
    int rows = SDL_min((int)(box.h / ROW), count), first = SDL_clamp((int)record->place - rows / 2, 0, count - rows);
    for (int index = first; index < first + rows; index++)
        draw_event(canvas, ui_cut_top(&box, ROW), record, (size_t)index);
}

/* Draws the board after `event`, and the rack before it. Returns how many tiles are on the board. */
static int draw_position(ui_canvas *canvas, const crossword_geometry *geometry, const ink_gcg_event *event)
{
    ink_crossword_board board = *ink_crossword_empty_board(geometry->rules);
    ink_crossword_play laying = {.kind = INK_CROSSWORD_LAY};
    int laid = 0;
    for (int cell = 0; event && cell < board.width * board.height; cell++) {
        ink_gcg_square square = event->board[cell];
        board.tiles[cell] = square.letter | (square.is_blank ? INK_CROSSWORD_BLANK : 0);
        laid += square.letter != 0;
        if (square.is_new && laying.count < INK_CROSSWORD_MAX_RACK)
            laying.cells[laying.count++] = (uint16_t)cell;
    }
    crossword_draw_board(canvas, geometry, &board, &laying, 1);
    crossword_draw_rack(canvas, geometry);
    if (!event)
        return 0;
    crossword_draw_score(canvas, geometry, &laying, event->score, CROSSWORD_PLAYED);
    ink_crossword_rack rack;
    bool known = ink_crossword_read_rack(geometry->rules, event->rack, &rack, NULL) == INK_OK;
    for (int slot = 0; known && slot < SDL_min(rack.count, geometry->slots); slot++)
        crossword_draw_tile(canvas, crossword_slot_box(geometry, slot), geometry->rules, rack.tiles[slot],
                            canvas->theme->face_high);
    return laid;
}

static void draw(ui_canvas *canvas, const play_state *play, const window_layout *layout, int lit)
{
    const ink_gcg *gcg = play->record.gcg;
    const ink_gcg_event *event = event_shown(&play->record);
    ink_setup setup = {.rules = ink_gcg_rules(gcg), .grids = play->session.cpu};
    crossword_geometry geometry = crossword_geometry_fit(setup.rules, layout);
    ui_draw_felt(canvas);
    panel_draw_header(canvas, layout->header, &setup, basename(play->session.options.record));
    int laid = draw_position(canvas, &geometry, event);

    panel_scores scores = {.tiles_dealt = crossword_tile_count(setup.rules),
                           .names = {ink_gcg_player(gcg, 0), ink_gcg_player(gcg, 1)}};
    ink_outcome outcome = {.over = true, .seats = INK_GCG_SEATS, .tiles_left = SDL_max(scores.tiles_dealt - laid, 0)};
    if (event)
        memcpy(outcome.finals, event->totals, sizeof event->totals);
    card_text card = crossword_record_card(play);
    ui_buttons buttons = list_buttons(play, layout);
    ui_draw_plate(canvas, layout->panel, 16, canvas->theme->panel);
    panel_draw_scores(canvas, layout->scores, &outcome, &scores);
    draw_events(canvas, layout, &play->record);
    frame_draw_controls(canvas, layout->card, lit, &card, &buttons);
}

/* It goes round from the last to the first. */
static size_t next_mismatch(const crossword_record *record)
{
    size_t count = ink_gcg_event_count(record->gcg);
    for (size_t ahead = 0; ahead < count; ahead++) {
        size_t index = (record->place + ahead) % count;
        if (mismatch_of(record->gcg, ink_gcg_event_at(record->gcg, index)))
            return index + 1;
    }
    return record->place;
}

static bool press(play_state *play, int id)
{
    crossword_record *record = &play->record;
    record->place = id == WALK_SWITCH ? next_mismatch(record)
                                      : walk_place_after(id, record->place, ink_gcg_event_count(record->gcg));
    return id != COMMAND_QUIT && id != COMMAND_FULL_SCREEN;
}

static bool take_key(play_state *play, const window_layout *layout, const SDL_KeyboardEvent *key)
{
    (void)layout;
    int id = walk_button_for_key(key);
    return id && press(play, id);
}

const screen record_screen = {.draw = draw, .buttons = list_buttons, .key = take_key, .press = press};
