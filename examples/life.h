#ifndef GG_EXAMPLE_LIFE_H
#define GG_EXAMPLE_LIFE_H

#include <gridgpu/gridgpu.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One generation of Conway's Game of Life on a torus of 0s and 1s. */
gg_status gg_life_step(gg_context *context, const gg_grid *now, const gg_grid *next, gg_path path);

#ifdef __cplusplus
}
#endif

#endif
