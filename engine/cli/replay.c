/* inksim replay */
#include <inttypes.h>
#include <stdlib.h>

#include "command.h"

static cJSON *mismatch_json(const ink_mismatch *mismatch)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddNumberToObject(item, "line", mismatch->line);
    cJSON_AddItemToObject(item, "recorded", cli_json_integer(mismatch->recorded));
    cJSON_AddItemToObject(item, "computed", cli_json_integer(mismatch->computed));
    return item;
}

static cJSON *replay_json(ink_record *record)
{
    const ink_outcome *outcome = ink_game_outcome(ink_record_game(record));
    cJSON *result = cJSON_CreateObject(), *finals = cJSON_AddArrayToObject(result, "finals");
    for (int seat = 0; seat < outcome->seats; seat++)
        cJSON_AddItemToArray(finals, cli_json_integer(outcome->finals[seat]));
    cJSON *plays = cJSON_AddArrayToObject(result, "plays"), *points = cJSON_AddArrayToObject(result, "play_points");
    const ink_play *play;
    for (size_t i = 0; (play = ink_record_play(record, i)); i++) {
        cJSON_AddItemToArray(plays, cli_json_integer(play->score));
        cJSON_AddItemToArray(points, cli_json_integer(play->points));
    }
    cJSON *mismatches = cJSON_AddArrayToObject(result, "mismatches");
    const ink_mismatch *mismatch;
    for (size_t i = 0; (mismatch = ink_record_mismatch(record, i)); i++)
        cJSON_AddItemToArray(mismatches, mismatch_json(mismatch));
    cJSON_AddNumberToObject(result, "tiles_left", outcome->tiles_left);
    cJSON_AddBoolToObject(result, "over", outcome->over);
    return result;
}

static void print_replay(const ink_game *game)
{
    const ink_outcome *outcome = ink_game_outcome(game);
    for (size_t i = 0; i < ink_game_turn_count(game); i++) {
        printf("%zu. ", i + 1);
        if (outcome->seats > 1)
            printf("player %d: ", ink_game_turn(game, i)->seat + 1);
        ink_game_write_turn(game, i, stdout);
    }
    printf("tiles left %d, final", outcome->tiles_left);
    for (int seat = 0; seat < outcome->seats; seat++)
        printf("%s %" PRId64, seat ? " to" : "", outcome->finals[seat]);
    puts(outcome->over ? ", game over" : ", not ended");
}

static ink_status report(const char *path, ink_record *record, bool json, ink_error *error)
{
    ink_status status = INK_OK;
    if (json)
        status = cli_print_json(replay_json(record), true, error);
    else
        print_replay(ink_record_game(record));
    fflush(stdout); /* on a terminal or in one log, the mismatches come last */
    const ink_mismatch *mismatch;
    size_t count = 0;
    for (; (mismatch = ink_record_mismatch(record, count)); count++)
        fprintf(stderr, "%s:%d: recorded %" PRId64 ", computed %" PRId64 "\n", path, mismatch->line, mismatch->recorded,
                mismatch->computed);
    if (status == INK_OK && count)
        return ink_fail(error, INK_ERROR_INPUT, "%s: %zu mismatch%s", path, count, count == 1 ? "" : "es");
    return status;
}

int cli_replay(int argc, char **argv)
{
    static const struct argp USAGE = {
        .args_doc = "FILE",
        .doc = "Score a saved game afresh, by the rules that it holds, and name each line whose points differ."};
    cli_arguments arguments = {0};
    cli_parse(&USAGE, NULL, argc, argv, &arguments);
    if (arguments.operand_count != 1) {
        fputs("inksim replay: give one record, as in: inksim replay FILE\n", stderr);
        return EXIT_USAGE;
    }
    const cli_options *common = &arguments.common;
    if (common->rules.rules || common->rules.set_count || common->rules.board || common->rules.words ||
        common->seed_given)
        fputs("A record holds its own rules and deal; --rules, --set, --board, --words and --seed are not used.\n",
              stderr);

    ink_record_options options = ink_record_options_default();
    options.path = common->path;
    ink_record *record = NULL;
    ink_error error;
    ink_status status = cli_grids_open(common, &options.grids, &error);
    if (status == INK_OK) {
        fprintf(stderr, "back end: %s\n", gg_context_describe(options.grids));
        status = ink_record_create(arguments.operands[0], &options, &record, &error);
    }
    if (status == INK_OK)
        status = report(arguments.operands[0], record, arguments.json, &error);
    ink_record_destroy(record);
    gg_context_destroy(options.grids);
    return cli_exit_status(status, &error);
}
