/* A scratch home for tests of the store, with a disk that can fill up. */
#ifndef TEST_GAME_HOME_H
#define TEST_GAME_HOME_H

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/folders.h"
#include "support.h"

static ink_error failure;

#define assert_ok(call) assert_string_equal((call) == INK_OK ? "" : failure.message, "")
#define home_test(test) cmocka_unit_test_setup(test, home_move_in)

static inline int home_move_in(void **state)
{
    (void)state;
    static int homes;
    char name[32];
    snprintf(name, sizeof name, "home-%d", ++homes);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    return setenv("HOME", test_path(name), 1);
}

/* It lasts until the next call. */
static inline const char *home_path(store_folder folder, const char *name)
{
    static char path[PATH_MAX];
    assert_ok(store_path(folder, name, path, &failure));
    return path;
}

static inline void home_write(store_folder folder, const char *name, const char *text)
{
    assert_ok(store_make_way(home_path(folder, name), &failure));
    assert_int_equal(rename(test_file("incoming", text), home_path(folder, name)), 0);
}

static inline const char *home_read(store_folder folder, const char *name)
{
    return test_read(home_path(folder, name), NULL);
}

static inline bool home_has(store_folder folder, const char *name)
{
    return access(home_path(folder, name), F_OK) == 0;
}

/* No file can grow past `bytes`; RLIM_INFINITY makes room again. */
static inline void home_limit_files(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static inline void home_await_success(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

#endif
