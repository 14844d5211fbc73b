/* gridgpu: a 3 x 3 median takes the specks out of a picture, on the GPU if there is one. */
#include <gridgpu/gridgpu.h>
#include <stdio.h>

enum { WIDTH = 12, HEIGHT = 4 };

int main(void)
{
    const char *picture = "......######"
                          ".#....###.##"
                          "...#..######"
                          "......######";
    char clean[HEIGHT][WIDTH];
    gg_grid in = gg_grid_host(picture, WIDTH, HEIGHT, 1), out = gg_grid_host(clean, WIDTH, HEIGHT, 1);

    gg_context *context;
    gg_error error;
    gg_status status = gg_context_create(NULL, &context, &error);
    if (status == GG_OK)
        status = gg_median(context, &in, &out, NULL, NULL, &error);
    if (status == GG_OK) {
        printf("On %s:\n", gg_context_describe(context));
        for (int y = 0; y < HEIGHT; y++)
            printf("%.*s\n", WIDTH, clean[y]);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    gg_context_destroy(context);
    return status != GG_OK;
}
