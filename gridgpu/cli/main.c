#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "suggest.h"

static const gg_command *const commands[] = {&gg_match_command,  &gg_median_command, &gg_sad_command,
                                             &gg_filter_command, &gg_bench_command,  NULL};

static void print_usage(FILE *stream)
{
    fputs("Usage: gridgpu COMMAND [options] [IN OUT]\n\n", stream);
    for (const gg_command *const *command = commands; *command; command++)
        fprintf(stream, "  %-8s%s\n", (*command)->name, (*command)->summary);
    fputs("\nIN and OUT are .npy, .pgm or .png files of bytes, but sad writes a .npy of uint32.\n"
          "'gridgpu COMMAND --help' lists a command's options, and 'gridgpu --version' prints the version.\n",
          stream);
}

static int refuse_command(const char *name)
{
    suggestion nearest = suggest_for(name);
    for (const gg_command *const *command = commands; *command; command++)
        suggest_offer(&nearest, "", (*command)->name);
    suggest_offer(&nearest, "--", "help");
    suggest_offer(&nearest, "--", "version");
    return gg_say(GG_EXIT_USAGE, "unknown command '%s'%s", name,
                  *nearest.name ? nearest.text : "; try 'gridgpu --help'");
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return GG_EXIT_USAGE;
    }
    for (const gg_command *const *command = commands; *command; command++)
        if (strcmp(argv[1], (*command)->name) == 0)
            return (*command)->run(argc - 1, argv + 1);
    if (strcmp(argv[1], "--version") == 0)
        puts("gridgpu " INK_VERSION);
    else if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        print_usage(stdout);
    else
        return refuse_command(argv[1]);
    return 0;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails a write, which we can report and clean up after */
    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return gg_say(GG_EXIT_FAILURE, "standard output: %s", strerror(errno));
    return status;
}
