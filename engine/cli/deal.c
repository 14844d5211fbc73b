/* inksim deal */
#include <inttypes.h>

#include "dealt.h"

/* Plays move `index` of the line, which both checks it and shows the next one its board. */
static ink_status play_step(ink_game *game, const ink_deal *deal, size_t index, char text[INK_MOVE_TEXT],
                            ink_error *error)
{
    ink_view_format_move(ink_game_view(game, 0), &deal->line[index], text);
    return ink_game_apply(game, &deal->line[index], error);
}

static void add_pairs_counts(cJSON *json, const ink_view *view)
{
    const ink_pairs_layout *layout = ink_pairs_layout_of(view->setup->rules);
    int free_tiles = 0;
    for (int tile = 0; tile < layout->tile_count; tile++)
        free_tiles += ink_pairs_view_of(view)->free[tile];
    cJSON_AddNumberToObject(json, "tiles", layout->tile_count);
    cJSON_AddNumberToObject(json, "layers", layout->layers);
    cJSON_AddNumberToObject(json, "free", free_tiles);
}

static ink_status print_json(ink_game *game, const ink_deal *deal, ink_error *error)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "code", deal->code);
    if (ink_pairs_view_of(ink_game_view(game, 0)))
        add_pairs_counts(json, ink_game_view(game, 0));
    cJSON_AddItemToObject(json, "board", cli_json_board(game));
    cJSON *solution = deal->fairness == INK_DEAL_PROVEN ? cJSON_CreateArray() : cJSON_CreateNull();
    cJSON_AddItemToObject(json, "solution", solution);
    for (size_t i = 0; i < deal->line_length; i++) {
        char text[INK_MOVE_TEXT];
        ink_status status = play_step(game, deal, i, text, error);
        if (status != INK_OK) {
            cJSON_Delete(json);
            return status;
        }
        cJSON_AddItemToArray(solution, cJSON_CreateString(text));
    }
    return cli_print_json(json, true, error);
}

/* All but the board is in comments, so that the whole is a board file. */
static ink_status print_text(ink_game *game, const ink_deal *deal, ink_error *error)
{
    printf("# Deal %s: seed %" PRIu64 ", game %" PRIu64 "\n", deal->code, deal->seed, deal->number);
    ink_game_write_board(game, stdout);
    puts(deal->fairness == INK_DEAL_PROVEN  ? "# This line empties the board:"
         : deal->fairness == INK_DEAL_PLAIN ? "# A deal for these rules needs no proof."
                                            : "# No line that empties the board was found.");
    for (size_t i = 0; i < deal->line_length; i++) {
        char text[INK_MOVE_TEXT];
        ink_status status = play_step(game, deal, i, text, error);
        if (status != INK_OK)
            return status;
        const char *word = ink_game_turn(game, i)->word;
        printf("# %3zu  %-15s %s\n", i + 1, *word ? word : "(pair)", text);
    }
    return INK_OK;
}

static ink_status print_deal(const cli_arguments *arguments, ink_game *game, const ink_deal *deal, ink_error *error)
{
    return (arguments->json ? print_json : print_text)(game, deal, error);
}

int cli_deal(int argc, char **argv)
{
    static const struct argp USAGE = {
        .doc = "Print the deal that a player gets, its code, and a line of moves that empties it."};
    cli_arguments arguments = {0};
    cli_parse_dealt(&USAGE, argc, argv, &arguments);
    return cli_with_game(&arguments, true, print_deal);
}
