/* What the commands of `gridgpu` share: tables of options, and the run of a kernel from one file to another. */
#ifndef GG_COMMAND_H
#define GG_COMMAND_H

#include <gridgpu/gridgpu.h>

enum { GG_EXIT_FAILURE = 1, GG_EXIT_USAGE = 2, GG_MAX_OPTIONS = 16 };

/* An option sets `choice` to the index of its value among `values`, or `text` to any value, or else `flag`. */
typedef struct {
    const char *name;
    const char *values; /* "a|b|c" for a choice; for text, what the help calls it */
    const char *help;
    int *choice;
    const char **text;
    bool *flag;
} gg_option;

typedef struct {
    const char *name, *operands, *summary;
    int operand_count;
    int (*run)(int argc, char **argv); /* argv[0] is the command's name */
} gg_command;

extern const gg_command gg_match_command, gg_bench_command;

gg_option gg_backend_option(int *backend);
gg_option gg_path_option(int *path);
gg_option gg_border_option(int *border, const char *help);

/* `options` ends with one whose name is NULL. Returns the operands; or NULL, after printing the help or a complaint,
 * with the exit status in `*status`. */
char **gg_command_parse(const gg_command *command, const gg_option *options, int argc, char **argv, int *status);

/* Prints "gridgpu: " and a line to standard error, and returns `status` for the caller to exit with. */
int gg_say(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Complains and returns NULL on failure. */
gg_context *gg_command_open(gg_backend backend);

typedef gg_status gg_file_kernel(gg_context *context, const gg_grid *in, const gg_grid *out, const void *options,
                                 gg_path *taken, gg_error *error);

/* Reads `files[0]`, runs the kernel and writes `files[1]`. Returns the exit status. */
int gg_command_transform(gg_backend backend, char **files, gg_file_kernel *kernel, const void *options);

#endif
