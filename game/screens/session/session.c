#include "session.h"

#include <stdlib.h>
#include <string.h>

#include "kit.h"
#include "screens/family.h"

/* A file is named in full, so that a later run finds it from any folder. */
static void name_in_full(char name[PATH_MAX], const char *given)
{
    if (given && !(strpbrk(given, "./") && realpath(given, name)))
        SDL_strlcpy(name, given, PATH_MAX);
}

static bool names_a_game(const session_options *options)
{
    const ink_rules_options *rules = &options->flags->rules;
    return options->code || options->flags->seed_given || rules->rules || rules->board || rules->words ||
           rules->set_count;
}

static ink_status load_wanted(session_state *session, ink_error *error)
{
    const session_options *options = &session->options;
    game_plan *plan = &session->wanted;
    plan->deal = options->code ? DEAL_CODE : options->flags->seed_given ? DEAL_SEED : DEAL_FRESH;
    plan->seed = options->flags->seed;
    SDL_strlcpy(plan->code, options->code ? options->code : "", sizeof plan->code);
    name_in_full(plan->rules, options->record ? "crossword" : NULL);
    name_in_full(plan->rules, options->flags->rules.rules);
    name_in_full(plan->board, options->flags->rules.board);
    return kit_create(options, plan, true, &session->kit, error);
}

/* A record brings its own rules, unless the command line names others. */
static ink_status load_record(play_state *play, ink_error *error)
{
    session_state *session = &play->session;
    const ink_rules_options *rules = &session->options.flags->rules;
    bool names_rules = rules->rules || rules->board || rules->set_count;
    ink_status status = load_wanted(session, error);
    if (status != INK_OK)
        return status;
    return ink_gcg_create(session->options.record, names_rules ? &session->kit->setup : NULL, &play->record.gcg, error);
}

ink_status session_open(play_state *play, const session_options *options, ink_error *error)
{
    play->session.options = *options;
    if (options->record)
        return load_record(play, error);
    return names_a_game(options) ? load_wanted(&play->session, error) : INK_OK;
}

/* Every screen may count on there being a game. */
static ink_status deal_stand_in(play_state *play, ink_error *error)
{
    session_state *session = &play->session;
    ink_status status = session->kit ? INK_OK : load_wanted(session, error);
    if (status != INK_OK)
        return status;
    session->stand_in = true;
    play->setup = &session->kit->setup;
    return ink_game_create(play->setup, 0, 0, &play->game, error);
}

ink_status session_begin(play_state *play, ink_error *error)
{
    session_state *session = &play->session;
    settings_load(play);
    ink_status status = scoring_open(play, error);
    if (status != INK_OK)
        return status;
    if (!play->record.gcg && saving_resume(play)) {
        if (names_a_game(&session->options))
            play_start(play, &session->wanted);
        return INK_OK;
    }
    status = deal_stand_in(play, error);
    if (status == INK_OK && play->record.gcg)
        play_show(play, SCREEN_RECORD);
    else if (status == INK_OK)
        dealing_start(play, &session->wanted, session->kit);
    return status;
}

static void drop_game(play_state *play)
{
    play_show(play, SCREEN_PLAY);
    play_return_table(play);
    ink_game_destroy(play->game);
    kit_release(play->session.kit);
    free((ink_move *)play->solution);
    play->solution = NULL;
    play->solution_length = 0;
}

void session_close(play_state *play)
{
    jobs_close(&play->session.jobs);
    ink_gcg_destroy(play->record.gcg);
    drop_game(play);
    store_release(&play->session.slot);
    scoring_close(play);
}

/* The card has no room for the files' folders. */
static void tell_of_skipped_lines(play_state *play)
{
    char text[UI_TEXT_BYTES] = "";
    for (const char *line = play->setup->words ? ink_words_notice(play->setup->words) : ""; *line;) {
        const char *end = strchrnul(line, '\n'), *slash = memrchr(line, '/', (size_t)(end - line));
        line = slash ? slash + 1 : line;
        UI_APPEND(text, "%.*s. ", (int)(end - line), line);
        line = end + (*end != 0);
    }
    if (*text)
        play_notify(play, CARD_PLAIN, "Your word list", text);
}

void session_install(play_state *play, game_kit *kit, ink_game *game, const game_plan *plan)
{
    drop_game(play);
    play->session.kit = kit;
    play->session.stand_in = false;
    kit->setup.grids = play->session.grids;
    play->setup = &kit->setup;
    play->game = game;
    play->plan = *plan;
    play->helped = false;

    int turns = 0;
    for (play->undone = 0; ink_game_redo(game);)
        play->undone++;
    while (ink_game_undo(game))
        turns++;
    if (family_of(play)->note_deal)
        family_of(play)->note_deal(play);
    bots_find_par(play);
    for (int turn = 0; turn < turns - play->undone; turn++)
        ink_game_redo(game);
    bots_forget_reply(play);
    play_return_to_board(play);
    tell_of_skipped_lines(play);
    play_resume(play);
}

void session_tell(play_state *play, const char *title, const char *text)
{
    ui_dialog *news = &play->session.news;
    if (*news->title)
        return;
    UI_APPEND(news->title, "%s", title);
    UI_APPEND(news->text, "%s", ui_sentence_of(text).text);
}

bool session_update(play_state *play, bool wait)
{
    session_state *session = &play->session;
    bool changed = jobs_collect(&session->jobs, wait, play);
    changed |= bots_reply(play);
    if (play->helped != session->facts.helped && !play->aside.game)
        saving_save(play);
    settings_keep(play);
    if (*session->news.title && play->screen == SCREEN_PLAY) {
        play_resume(play);
        changed = true;
    }
    return changed;
}
