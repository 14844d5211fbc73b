#include "life.h"

#include <gridgpu/stencil.cuh>

struct life {
    __device__ uint8_t operator()(const gg::window &window) const
    {
        int alive = 0;
        for (uint8_t neighbour : window.neighbours)
            alive += neighbour;
        return alive == 3 || (alive == 2 && window.cell);
    }
};

gg_status gg_life_step(gg_context *context, const gg_grid *now, const gg_grid *next, gg_path path)
{
    return gg::stencil(context, *now, *next, gg::per_cell(life{}), GG_BORDER_WRAP, path);
}
