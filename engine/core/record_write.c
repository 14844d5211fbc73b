/* Writing records. docs/formats.md describes the format. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/draft.h"
#include "core/error.h"
#include "core/game.h"
#include "core/record_text.h"
#include "core/text.h"

/* Closes `block` and writes each of its lines behind a bar. */
static ink_status write_block(ink_draft *block, FILE *out, ink_error *error)
{
    ink_status status = ink_draft_close(block, error);
    char *rest = block->text;
    for (char *line; status == INK_OK && (line = ink_text_next_line(&rest));)
        ink_record_write_line("|", line, out);
    free(block->text);
    return status;
}

static void write_pair(const char *key, const char *value, FILE *out)
{
    fputs(key, out);
    ink_record_write_line(" =", value, out);
}

static ink_status write_notes(const ink_note *notes, size_t count, FILE *out, ink_error *error)
{
    if (count)
        fputs("\n[notes]\n", out);
    for (size_t i = 0; i < count; i++) {
        INK_TRY(ink_record_check_note(&notes[i], error));
        write_pair(notes[i].key, notes[i].value, out);
    }
    return INK_OK;
}

static ink_status write_rules(const ink_rules *rules, FILE *out, ink_error *error)
{
    fputs("\n[rules]\n", out);
    for (size_t i = 0; i < rules->key_count; i++) {
        write_pair(rules->keys[i].key, rules->keys[i].value, out);
        if (!rules->files[i])
            continue;
        ink_draft block;
        INK_TRY(ink_draft_open(&block, error));
        if (rules->family->write_file)
            rules->family->write_file(rules, rules->keys[i].key, block.out);
        else
            fputs(*rules->files[i] ? rules->files[i] : "\n", block.out);
        INK_TRY(write_block(&block, out, error));
    }
    return INK_OK;
}

static ink_status write_deal(const ink_game *game, FILE *out, ink_error *error)
{
    fputs("\n[deal]\n", out);
    if (!game->family->write_deal) {
        fputs("by seed\n", out);
        return game->by_seed
                   ? INK_OK
                   : ink_fail(error, INK_ERROR_INPUT, "a forked game of %s cannot be recorded", game->family->name);
    }
    ink_draft block;
    INK_TRY(ink_draft_open(&block, error));
    game->family->write_deal(game->setup, game->positions[0]->state, block.out);
    return write_block(&block, out, error);
}

/* A move is written as its seat saw the game before it. */
static ink_status format_move(const ink_game *game, size_t number, char text[INK_MOVE_TEXT], ink_error *error)
{
    const ink_position *before = game->positions[number - 1];
    void *data = calloc(1, game->family->view_size + 1);
    if (!data)
        return ink_fail_memory(error);
    game->family->view(game->setup, before->state, before->outcome.seat, data);
    ink_view view = {.setup = game->setup, .seat = before->outcome.seat, .seats = before->outcome.seats, .data = data};
    ink_view_format_move(&view, &game->positions[number]->turn.move, text);
    free(data);
    return INK_OK;
}

static ink_status write_move(const ink_game *game, size_t number, FILE *out, ink_error *error)
{
    const ink_position *after = game->positions[number];
    char move[INK_MOVE_TEXT], line[INK_MOVE_TEXT + INK_WORD_BYTES + 32];
    INK_TRY(format_move(game, number, move, error));
    snprintf(line, sizeof line, "%s : %+" PRId64 "%s%s", move, after->turn.points, *after->turn.word ? " " : "",
             after->turn.word);
    fprintf(out, "%zu", number);
    ink_record_write_line(".", line, out);
    if (!game->family->write_chance)
        return INK_OK;
    ink_draft block;
    INK_TRY(ink_draft_open(&block, error));
    game->family->write_chance(game->setup, after->state, &after->turn, block.out);
    return write_block(&block, out, error);
}

static void write_result(const ink_game *game, FILE *out)
{
    const ink_outcome *now = ink_game_outcome(game), *last = &game->positions[game->count - 1]->outcome;
    fprintf(out, "\n[result]\nmoves = %zu\nended = %s\n", game->count - 1, last->over ? "yes" : "no");
    for (int seat = 0; seat < now->seats; seat++)
        fprintf(out, "final.%d = %" PRId64 "\n", seat + 1, now->finals[seat]);
}

static ink_status write_whole(const ink_game *game, const ink_note *notes, size_t count, FILE *out, ink_error *error)
{
    fprintf(out, INK_RECORD_TITLE " %d\nseed = %" PRIu64 "\ngame = %" PRIu64 "\n", INK_RECORD_VERSION, game->seed,
            game->number);
    INK_TRY(write_notes(notes, count, out, error));
    INK_TRY(write_rules(game->setup->rules, out, error));
    INK_TRY(write_deal(game, out, error));
    fputs("\n[moves]\n", out);
    for (size_t number = 1; number < game->count; number++) {
        if (number == game->now + 1)
            fputs("\n[undone]\n", out);
        INK_TRY(write_move(game, number, out, error));
    }
    write_result(game, out);
    fputs("\n[end]\n", out);
    return INK_OK;
}

ink_status ink_game_write_record_with_notes(const ink_game *game, const ink_note *notes, size_t note_count, FILE *out,
                                            ink_error *error)
{
    /* Drafted first, so that nothing is written that could not be read back. */
    ink_draft whole;
    INK_TRY(ink_draft_open(&whole, error));
    ink_status status = write_whole(game, notes, note_count, whole.out, error);
    if (ink_draft_close(&whole, error) != INK_OK)
        status = INK_ERROR_MEMORY;
    if (status == INK_OK && whole.size > INK_MAX_RECORD_BYTES)
        status = ink_fail(error, INK_ERROR_LIMIT, "the record would be larger than the limit of %d MiB",
                          INK_MAX_RECORD_BYTES >> 20);
    if (status == INK_OK && (fwrite(whole.text, 1, whole.size, out) != whole.size || fflush(out) != 0))
        status = ink_fail(error, INK_ERROR_FILE, "cannot write the record: %s", strerror(errno));
    free(whole.text);
    return status;
}

ink_status ink_game_write_record(const ink_game *game, FILE *out, ink_error *error)
{
    return ink_game_write_record_with_notes(game, NULL, 0, out, error);
}
