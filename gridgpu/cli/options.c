#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "suggest.h"

enum { FIRST_CODE = 256 }; /* getopt_long's code for an option is this plus its index */

int gg_say(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("gridgpu: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

/* The values of these three are in the order of their enumerations. */
gg_option gg_backend_option(int *backend)
{
    return (gg_option){"backend", "auto|cpu|cuda", "auto takes the GPU if there is one", .choice = backend};
}

gg_option gg_path_option(int *path)
{
    return (gg_option){"path", "auto|shared|texture", "how the GPU reads the grid", .choice = path};
}

gg_option gg_border_option(int *border, const char *help)
{
    return (gg_option){"border", "zero|clamp|wrap", help, .choice = border};
}

static void print_help(const gg_command *command, const gg_option *options)
{
    printf("Usage: gridgpu %s [options]%s\n\n%s\n\n", command->name, command->operands, command->summary);
    for (const gg_option *option = options; option->name; option++) {
        int used = printf("  --%s %s", option->name, option->values ? option->values : "");
        printf("%*s%s%s\n", 32 - used, "", option->help, option->required ? " (required)" : "");
    }
}

static int index_among(const char *values, const char *value)
{
    for (int index = 0;; index++) {
        size_t length = strcspn(values, "|");
        if (length == strlen(value) && strncmp(values, value, length) == 0)
            return index;
        if (!values[length])
            return -1;
        values += length + 1;
    }
}

static bool parse_numbers(gg_numbers numbers, const char *text)
{
    for (int i = 0; i < numbers.count; i++) {
        char *end, separator = i + 1 < numbers.count ? ',' : '\0';
        errno = 0;
        long long value = strtoll(text, &end, 10);
        if (end == text || *end != separator || errno || value < numbers.least || value > numbers.most)
            return false;
        numbers.values[i] = value;
        text = end + 1;
    }
    return true;
}

static int take_numbers(const gg_option *option, const char *value)
{
    gg_numbers numbers = option->numbers;
    if (parse_numbers(numbers, value))
        return 0;
    if (numbers.count == 1)
        return gg_say(GG_EXIT_USAGE, "--%s takes a whole number from %lld to %lld, not '%s'", option->name,
                      numbers.least, numbers.most, value);
    return gg_say(GG_EXIT_USAGE, "--%s takes %s: %d whole numbers from %lld to %lld, not '%s'", option->name,
                  option->values, numbers.count, numbers.least, numbers.most, value);
}

static int take(const gg_option *option, const char *value)
{
    if (option->flag)
        *option->flag = true;
    else if (option->text)
        *option->text = value;
    else if (option->numbers.values)
        return take_numbers(option, value);
    else if ((*option->choice = index_among(option->values, value)) < 0)
        return gg_say(GG_EXIT_USAGE, "--%s takes %s, not '%s'%s", option->name, option->values, value,
                      suggest_among(value, option->values).text);
    return 0;
}

static int refuse(const gg_command *command, const struct option *table, int code, const char *argument)
{
    if (code == ':')
        return gg_say(GG_EXIT_USAGE, "%s needs a value", argument);
    char name[SUGGEST_LONGEST + 1];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    if (optopt >= FIRST_CODE || optopt == 'h')
        return gg_say(GG_EXIT_USAGE, "%s takes no value", name);
    suggestion nearest = suggest_for(name);
    for (; table->name; table++)
        suggest_offer(&nearest, "--", table->name);
    if (*nearest.name)
        return gg_say(GG_EXIT_USAGE, "unknown option '%s'%s", name, nearest.text);
    return gg_say(GG_EXIT_USAGE, "unknown option '%s'; try 'gridgpu %s --help'", name, command->name);
}

static int check_required(const gg_command *command, const gg_option *options, const bool *given)
{
    for (int i = 0; options[i].name; i++)
        if (options[i].required && !given[i])
            return gg_say(GG_EXIT_USAGE, "%s needs --%s %s", command->name, options[i].name, options[i].values);
    return 0;
}

char **gg_command_parse(const gg_command *command, const gg_option *options, int argc, char **argv, int *status)
{
    struct option table[GG_MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; options[i].name; i++) {
        assert(i < GG_MAX_OPTIONS);
        table[i + 1] =
            (struct option){options[i].name, options[i].flag ? no_argument : required_argument, NULL, FIRST_CODE + i};
    }
    bool given[GG_MAX_OPTIONS] = {false};
    *status = 0;
    for (int code; !*status && (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == 'h') {
            print_help(command, options);
            return NULL;
        }
        if (code < FIRST_CODE) {
            /* getopt_long stays on a word with one dash, such as -radius, until its last letter. */
            const char *next = argv[optind], *last = argv[optind - 1];
            bool stayed = next && next[0] == '-' && next[1] == optopt && optopt && next[2];
            *status = refuse(command, table, code, stayed ? next : last);
            return NULL;
        }
        given[code - FIRST_CODE] = true;
        *status = take(&options[code - FIRST_CODE], optarg);
    }
    if (!*status)
        *status = check_required(command, options, given);
    if (!*status && argc - optind != command->operand_count)
        *status = gg_say(GG_EXIT_USAGE, "usage: gridgpu %s [options]%s", command->name, command->operands);
    return *status ? NULL : argv + optind;
}
