/* Where the player's files are. docs/files.md describes them. */
#ifndef STORE_FOLDERS_H
#define STORE_FOLDERS_H

#include "file.h"

typedef enum { STORE_DATA, STORE_CONFIG } store_folder;

/* The path of `name` in one of the game's XDG folders. Nothing is made. Fails, leaving "", if there is no home. */
ink_status store_path(store_folder folder, const char *name, char path[PATH_MAX], ink_error *error);

/* The files of words that the player allows and blocks; "" for one that does not exist. */
void store_word_files(char allow[PATH_MAX], char block[PATH_MAX]);

typedef enum { STORE_BOARDS, STORE_RULES } store_kind;

/* Where the player's own files of this kind go. */
ink_status store_own_folder(store_kind kind, char path[PATH_MAX], ink_error *error);

typedef struct {
    char **paths;
    size_t count;
} store_list;

/* Lists the player's own boards and layouts, or rules, by name. A missing folder holds none. On failure the list is
 * empty. */
ink_status store_list_own(store_kind kind, store_list *list, ink_error *error);

/* The same for the files of any folder whose endings match `ending`, a shell pattern. Hidden files are left out. */
ink_status store_list_files(const char *folder, const char *ending, store_list *list, ink_error *error);
void store_list_free(store_list *list);

#endif
