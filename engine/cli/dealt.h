/* What the commands that start from a player's deal share. */
#ifndef CLI_DEALT_H
#define CLI_DEALT_H

#include "command.h"

/* As cli_parse, with --daily and --deal, for a command with no flags of its own. */
void cli_parse_dealt(const struct argp *usage, int argc, char **argv, cli_arguments *arguments);

/* What a command does with a freshly dealt game. */
typedef ink_status cli_game_action(const cli_arguments *arguments, ink_game *game, const ink_deal *deal,
                                   ink_error *error);

/* Loads, deals, starts the back end and names it, acts and cleans up. Returns the exit status. Unless `wants_line`,
 * a deal that is known without a search is left unproven. */
int cli_with_game(const cli_arguments *arguments, bool wants_line, cli_game_action *action);

/* The position as a board file's text; NULL if memory runs out. */
cJSON *cli_json_board(const ink_game *game);

#endif
