/* Finds the known name that a mistyped one stands for. Inline, as neither library exports it. */
#ifndef COMMON_SUGGEST_H
#define COMMON_SUGGEST_H

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { SUGGEST_LONGEST = 63 };

typedef struct {
    const char *typed;
    int least;                       /* an offer must be nearer than this */
    char name[SUGGEST_LONGEST + 1];  /* empty while none is near */
    char text[SUGGEST_LONGEST + 32]; /* for the end of a message: "; did you mean 'NAME'?", or empty */
} suggestion;

static inline int suggest_lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int suggest_differ(char a, char b)
{
    return tolower((unsigned char)a) != tolower((unsigned char)b);
}

/* How many bytes must be added, dropped, changed or swapped with a neighbour, ignoring ASCII case. */
static inline int suggest_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, SUGGEST_LONGEST), columns = (int)strnlen(b, SUGGEST_LONGEST);
    int costs[SUGGEST_LONGEST + 1][SUGGEST_LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            int cost = i + j;
            if (i && j)
                cost = suggest_lesser(1 + suggest_lesser(costs[i - 1][j], costs[i][j - 1]),
                                      costs[i - 1][j - 1] + suggest_differ(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && !suggest_differ(a[i - 1], b[j - 2]) && !suggest_differ(a[i - 2], b[j - 1]))
                cost = suggest_lesser(cost, costs[i - 2][j - 2] + 1);
            costs[i][j] = cost;
        }
    return costs[rows][columns];
}

/* A name is near if at least half of what was typed, less a flag's dashes, is right. `typed` is borrowed. */
static inline suggestion suggest_for(const char *typed)
{
    typed += strspn(typed, "-");
    return (suggestion){.typed = typed, .least = 1 + (int)strnlen(typed, SUGGEST_LONGEST) / 2};
}

/* Of names that are equally near, the first offered stays. */
static inline void suggest_offer(suggestion *best, const char *dashes, const char *name)
{
    int distance = suggest_distance(best->typed, name);
    if (distance >= best->least)
        return;
    best->least = distance;
    snprintf(best->name, sizeof best->name, "%.*s", SUGGEST_LONGEST, name);
    snprintf(best->text, sizeof best->text, "; did you mean '%.2s%.*s'?", dashes, SUGGEST_LONGEST, name);
}

/* `names` are parted by commas, bars, spaces or "or". */
static inline suggestion suggest_among(const char *typed, const char *names)
{
    /* By its letters "gpu" is nearest to "cpu", the opposite of what is meant. */
    suggestion best = suggest_for(suggest_distance(typed, "gpu") == 0 ? "cuda" : typed);
    for (size_t length; *(names += strspn(names, ",| ")); names += length) {
        char name[SUGGEST_LONGEST + 1];
        length = strcspn(names, ",| ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        if (strcmp(name, "or") != 0)
            suggest_offer(&best, "", name);
    }
    return best;
}

#endif
