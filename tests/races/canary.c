/* Races on purpose, on OpenMP's threads or on SDL's, to show that ThreadSanitizer would see a race there. */
#include <SDL.h>
#include <string.h>

enum { THREADS = 2 };

static volatile int unguarded;

static int add_one(void *user)
{
    (void)user;
    unguarded++;
    SDL_Delay(100); /* a thread that ends at once may pass through a lock that orders it */
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "openmp") == 0) {
#pragma omp parallel for num_threads(THREADS)
        for (int i = 0; i < THREADS; i++)
            add_one(NULL);
    } else {
        SDL_Thread *thread = SDL_CreateThread(add_one, "canary", NULL);
        add_one(NULL);
        SDL_WaitThread(thread, NULL);
    }
    return 0;
}
