/* What the commands of `gridgpu` share: tables of options, and the run of a kernel from one file to another. */
#ifndef GG_COMMAND_H
#define GG_COMMAND_H

#include <gridgpu/gridgpu.h>

#include "image.h"

enum { GG_EXIT_FAILURE = 1, GG_EXIT_USAGE = 2, GG_MAX_OPTIONS = 16 };

/* `count` whole numbers with commas between them, each from `least` to `most`. */
typedef struct {
    long long *values;
    int count;
    long long least, most;
} gg_numbers;

/* An option sets one of: `choice` to the index of its value among `values`, `text` to any value, `numbers`, `flag`. */
typedef struct {
    const char *name;
    const char *values; /* "a|b|c" for a choice; for text and numbers, what the help calls it */
    const char *help;
    int *choice;
    const char **text;
    gg_numbers numbers;
    bool *flag;
    bool required;
} gg_option;

typedef struct {
    const char *name, *operands, *summary;
    int operand_count;
    int (*run)(int argc, char **argv); /* argv[0] is the command's name */
} gg_command;

extern const gg_command gg_match_command, gg_median_command, gg_sad_command, gg_filter_command, gg_bench_command;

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

/* Complains and returns false on failure, with `cells` NULL. */
bool gg_command_read(const char *file, gg_image *image);

gg_grid gg_command_grid(const gg_image *image);

typedef gg_status gg_file_kernel(gg_context *context, const gg_grid *in, const gg_grid *out, const void *options,
                                 gg_path *taken, gg_error *error);

/* Runs the kernel into an image shaped like `out`, and writes that to `file`. Returns the exit status. */
int gg_command_produce(gg_backend backend, const gg_image *in, gg_image out, const char *file, gg_file_kernel *kernel,
                       const void *options);

/* Reads `files[0]` and produces `files[1]` of the same shape. Returns the exit status. */
int gg_command_transform(gg_backend backend, char **files, gg_file_kernel *kernel, const void *options);

#endif
