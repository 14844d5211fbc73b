#include <gridgpu/gridgpu.h>

#include <string.h>

/* Each list is in the order of its enumeration. */
static const char *const statuses[] = {"ok", "bad argument", "out of memory", "no GPU", "CUDA error", NULL};
static const char *const backends[] = {"auto", "cpu", "cuda", NULL};
static const char *const paths[] = {"auto",     "shared", "texture", "boards", "reference",
                                    "portable", "avx2",   "avx512",  NULL};

static const char *name_of(const char *const *names, int value)
{
    for (int i = 0; names[i]; i++)
        if (i == value)
            return names[i];
    return "unknown";
}

static int value_of(const char *const *names, const char *name)
{
    for (int i = 0; name && names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

const char *gg_status_name(gg_status status)
{
    return name_of(statuses, (int)status);
}

const char *gg_backend_name(gg_backend backend)
{
    return name_of(backends, (int)backend);
}

const char *gg_path_name(gg_path path)
{
    return name_of(paths, (int)path);
}

bool gg_backend_parse(const char *name, gg_backend *backend)
{
    int value = value_of(backends, name);
    if (value >= 0)
        *backend = (gg_backend)value;
    return value >= 0;
}

bool gg_path_parse(const char *name, gg_path *path)
{
    int value = value_of(paths, name);
    if (value >= 0)
        *path = (gg_path)value;
    return value >= 0;
}
