#include "facts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

/* The letter in front keeps a spreadsheet from taking it for a number. */
void store_new_id(char id[STORE_ID_LENGTH + 1])
{
    uint64_t bits;
    if (getrandom(&bits, sizeof bits, GRND_NONBLOCK) != sizeof bits) {
        struct timespec now;
        timespec_get(&now, TIME_UTC);
        bits = (uint64_t)now.tv_sec << 32 | (uint64_t)now.tv_nsec;
    }
    snprintf(id, STORE_ID_LENGTH + 1, "g%016" PRIx64, bits);
}

bool store_is_id(const char *text)
{
    return *text == 'g' && strlen(text) == STORE_ID_LENGTH &&
           strspn(text + 1, "0123456789abcdef") == STORE_ID_LENGTH - 1;
}
