#include "table.h"

#include "screens/family.h"
#include "views/crossword/summary.h"

enum { LANDING_MS = 200, LANDING_MS_A_TILE = 70 };

const ink_view *crossword_view(const play_state *play)
{
    return ink_game_view(play->game, play->crossword.seat);
}

const ink_crossword_view *crossword_seen(const play_state *play)
{
    return ink_crossword_view_of(crossword_view(play));
}

crossword_draft *crossword_hand(play_state *play)
{
    return &play->crossword.drafts[play->crossword.seat];
}

ink_crossword_play crossword_drafted(const play_state *play)
{
    const crossword_input *input = &play->crossword;
    return crossword_draft_play(&input->drafts[input->seat],
                                input->step == CROSSWORD_EXCHANGING ? INK_CROSSWORD_EXCHANGE : INK_CROSSWORD_LAY);
}

void crossword_put_cursor(play_state *play, int cell)
{
    play->crossword.cursor = cell;
    play->crossword.cursor_shown = true;
    play->crossword.past_edge = false;
}

void crossword_lay_piece(play_state *play, int piece, int cell)
{
    crossword_draft *draft = crossword_hand(play);
    crossword_draft_use(draft, piece, cell);
    if (draft->pieces[piece].tile == INK_CROSSWORD_BLANK) {
        play->crossword.step = CROSSWORD_CHOOSING;
        play->crossword.choice = 1;
    }
    play->notice = (card_text){0};
    play->flourish_end = 0;
    play_sound(play, (sound_cue){.id = SOUND_PICK, .step = crossword_drafted(play).count - 1});
}

void crossword_name_blank(play_state *play, int letter)
{
    crossword_draft *draft = crossword_hand(play);
    int blank = crossword_draft_latest(draft);
    draft->pieces[blank].tile |= letter;
    if (!letter) {
        crossword_put_cursor(play, draft->pieces[blank].cell);
        crossword_draft_recall(draft, blank);
    }
    play->crossword.step = CROSSWORD_LAYING;
    play->notice = (card_text){0};
}

static void refuse_while_covered(play_state *play)
{
    char reason[96] = "";
    UI_APPEND(reason, "It is Player %d's turn, which begins with Show my tiles.", play->crossword.seat + 1);
    play_refuse(play, "Not yet", reason);
}

static void confirm(play_state *play)
{
    crossword_input *input = &play->crossword;
    if (input->step == CROSSWORD_COVERED) {
        input->step = CROSSWORD_LAYING;
        play->notice = (card_text){0};
        return;
    }
    ink_crossword_play drafted = crossword_drafted(play);
    card_text verdict = {0};
    crossword_tell_draft(crossword_view(play), &drafted, &verdict);
    if (verdict.tone == CARD_PLAYABLE)
        play_move(play, ink_crossword_move(&drafted));
    else
        play_refuse(play, "Not played", verdict.detail);
}

static void begin_exchange(play_state *play)
{
    if (crossword_seen(play)->can_exchange) {
        bool was_exchanging = play->crossword.step == CROSSWORD_EXCHANGING;
        play_return_to_board(play);
        play->crossword.step = was_exchanging ? CROSSWORD_LAYING : CROSSWORD_EXCHANGING;
        return;
    }
    char reason[96] = "";
    UI_APPEND(reason, "An exchange needs %d tiles in the bag, which holds %d.",
              (int)ink_rules_number(play->setup->rules, "exchange_min"), crossword_seen(play)->bag);
    play_refuse(play, "No exchange", reason);
}

static void mix_rack(play_state *play)
{
    crossword_draft *draft = crossword_hand(play);
    uint64_t chance = cli_fresh_seed();
    for (int left = draft->count; left > 1; chance /= left--)
        crossword_draft_slide(draft, (int)(chance % left), left - 1);
    play->crossword.grip = CROSSWORD_HAND_EMPTY;
    play_sound(play, (sound_cue){.id = SOUND_SHUFFLE});
}

bool crossword_press(play_state *play, int id)
{
    bool uses_rack = id == COMMAND_HINT || id == COMMAND_PASS || id == COMMAND_SHUFFLE || id == CROSSWORD_EXCHANGE;
    if (uses_rack && play->crossword.step == CROSSWORD_COVERED)
        refuse_while_covered(play);
    else if (id == COMMAND_CANCEL && play->crossword.step == CROSSWORD_CHOOSING)
        crossword_name_blank(play, 0);
    else if (id == COMMAND_SHUFFLE)
        mix_rack(play);
    else if (id == COMMAND_FINISH && !ink_game_outcome(play->game)->over)
        play_refuse(play, "The game goes on", "It ends when a player goes out, or when nobody scores any more.");
    else if (id == CROSSWORD_RECALL)
        play_return_to_board(play);
    else if (id == CROSSWORD_EXPORT)
        crossword_export(play);
    else if (id == CROSSWORD_CONFIRM && play_takes_moves(play))
        confirm(play);
    else if (id == CROSSWORD_EXCHANGE && play_takes_moves(play))
        begin_exchange(play);
    else
        return false;
    return true;
}

static void note_deal(play_state *play)
{
    play->crossword = (crossword_input){.cursor = ink_crossword_empty_board(play->setup->rules)->start,
                                        .cursor_shown = true,
                                        .step = play->plan.mode == MODE_TWO ? CROSSWORD_COVERED : CROSSWORD_LAYING};
}

static void refresh(play_state *play)
{
    crossword_input *input = &play->crossword;
    const ink_outcome *outcome = ink_game_outcome(play->game);
    int seat = play->plan.mode == MODE_TWO ? outcome->seat : 0;
    bool covered = !outcome->over && (seat != input->seat || input->step == CROSSWORD_COVERED);
    input->seat = seat;
    input->step = covered ? CROSSWORD_COVERED : CROSSWORD_LAYING;
    input->grip = CROSSWORD_HAND_EMPTY;
    input->hinted = input->past_edge = false;

    /* Typing starts again where it started before. */
    crossword_draft *draft = crossword_hand(play);
    ink_crossword_play dropped = crossword_draft_play(draft, INK_CROSSWORD_LAY);
    if (dropped.count && crossword_draft_on(draft, dropped.cells[0]) != CROSSWORD_NONE)
        input->cursor = dropped.cells[0];
    crossword_draft_fill(draft, &crossword_seen(play)->rack);
}

static bool is_making_move(const play_state *play)
{
    const crossword_input *input = &play->crossword;
    return input->step == CROSSWORD_EXCHANGING || input->grip != CROSSWORD_HAND_EMPTY || input->hinted ||
           *play->notice.title || crossword_drafted(play).count;
}

static void point_to_start(play_state *play, const ink_crossword_play *laying)
{
    ink_crossword_trace trace;
    ink_crossword_try(crossword_view(play), laying, &trace, NULL);
    const ink_crossword_word *word = trace.words;
    int width = crossword_seen(play)->board.width;
    crossword_put_cursor(play, word->cell);
    play->crossword.down = word->down;
    play->crossword.hinted = true;
    play_notify(play, CARD_PLAIN, "Hint", "");
    UI_APPEND(play->notice.detail, "A word of %d letters runs %s from %c%d, for %lld points.", word->length,
              word->down ? "down" : "across", 'A' + word->cell % width, word->cell / width + 1, (long long)trace.score);
    UI_APPEND(play->notice.note, "Ask again to see the word.");
}

static void hint(play_state *play)
{
    bool shows_word = play->crossword.hinted;
    ink_choice choice;
    bool found = play_find_hint(play, &choice);
    if (!found) {
        play_notify(play, CARD_REFUSED, "No hint", "No word was found for these tiles. Exchange some, or pass.");
        return;
    }
    ink_crossword_play laying = ink_crossword_play_of(&choice.move);
    if (!shows_word) {
        point_to_start(play, &laying);
        return;
    }
    crossword_draft *draft = crossword_hand(play);
    for (int i = 0; i < laying.count; i++) {
        int tile = laying.tiles[i];
        int piece = crossword_draft_resting(draft, tile & INK_CROSSWORD_BLANK ? INK_CROSSWORD_BLANK : tile);
        draft->pieces[piece].tile = laying.tiles[i];
        crossword_draft_use(draft, piece, laying.cells[i]);
    }
    play->crossword.hinted = true;
    play->crossword.cursor_shown = false;
}

static void show_turn(play_state *play)
{
    const ink_crossword_play *played = &((const ink_crossword_events *)play_last_turn(play)->events)->play;
    if (played->kind == INK_CROSSWORD_EXCHANGE)
        play_sound(play, (sound_cue){.id = SOUND_SHUFFLE});
    if (played->kind != INK_CROSSWORD_LAY)
        return;
    play_sound(play, (sound_cue){.id = SOUND_WORD});
    int length = LANDING_MS + played->count * LANDING_MS_A_TILE;
    play->crossword.cursor_shown = false;
    play_animate(play, length);
}

static const control_row board_controls[] = {
    {"MOUSE AND TOUCH", NULL},
    {"Lay a tile", "Drag it, or click it and a square"},
    {"Take it back", "Click it"},
    {"Place the cursor", "Click a square"},
    {"Turn it across or down", "Click it again"},
    {"Arrange the rack", "Drag along it"},
    {"KEYBOARD", NULL},
    {"Lay a tile", "Type its letter"},
    {"Lay a blank", "? and a letter"},
    {"Move the cursor", "Arrows"},
    {"Turn it", "Space"},
    {"Play the word", "Enter"},
    {"Take back a tile", "Backspace"},
    {"Take back all", "Esc"},
    {0},
};

static const control_row shortcuts[] = {
    {"Mix the rack", "Ctrl+S"}, {"Exchange", "Ctrl+E"}, {"Pass", "Ctrl+P"}, {"Export as GCG", "Ctrl+G"}, {0},
};

const window_family crossword_window = {
    .rules = &ink_crossword_family,
    .screen = &crossword_screen,
    .usual_mode = MODE_CASUAL,
    .board_controls = board_controls,
    .shortcuts = shortcuts,
    .refresh = refresh,
    .is_making_move = is_making_move,
    .hint = hint,
    .tell_result = crossword_tell_result,
    .note_deal = note_deal,
    .show_turn = show_turn,
};
