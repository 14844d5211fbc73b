/* Runs any 3 x 3 operation on the GPU, with the paths, borders and staging of gg_match, which is written this way.
 *
 * An operation is an object that can be copied to the device, with one of
 *     __device__ uint32_t operator()(const gg::window4 &) const;    four cells in a word
 *     __device__ uint32_t operator()(const gg::window2 &) const;    two cells, with results of 0 to 255 in each half
 *     __device__ uint8_t operator()(const gg::window &) const;      one cell; pass it through gg::per_cell
 * or both of the first two, and then each path takes the one that suits it.
 * It must be a pure function of each cell's own window: it is also called on undefined cells past the edge of the
 * grid, whose results are dropped. */
#ifndef GRIDGPU_STENCIL_CUH
#define GRIDGPU_STENCIL_CUH

#include "cuda/stencil_boards.cuh"
#include "cuda/stencil_tiles.cuh"

namespace gg
{

template <class Rule> struct per_cell {
    Rule rule;

    explicit per_cell(Rule cell_rule) : rule(cell_rule)
    {
    }

    __device__ uint32_t operator()(const window4 &four) const
    {
        uint32_t cells = 0;
#pragma unroll
        for (int shift = 0; shift < 32; shift += 8) {
            window one;
            one.cell = four.cells >> shift;
#pragma unroll
            for (int direction = 0; direction < 8; direction++)
                one.neighbours[direction] = four.neighbours[direction] >> shift;
            cells |= (uint32_t)(uint8_t)rule(one) << shift;
        }
        return cells;
    }
};

template <class Operation> cudaError_t launch_stencil(const gg_launch &launch, const Operation &operation)
{
    if (launch.path == GG_PATH_BOARDS)
        return launch_boards(launch, operation);
    return launch.path == GG_PATH_TEXTURE ? launch_texture(launch, operation) : launch_shared(launch, operation);
}

/* Fills in the part of a task that describes a 3 x 3 kernel. */
inline void set_stencil(gg_task &task, gg_launcher *launcher, const void *operation)
{
    task.apron = 1;
    task.board_cells = BOARD_CELLS;
    task.launcher = launcher;
    task.operation = operation;
}

/* Applies `operation` to every cell of `in`. The context must be a CUDA one; all else is as for gg_match. */
template <class Operation>
gg_status stencil(gg_context *context, const gg_grid &in, const gg_grid &out, const Operation &operation,
                  gg_border border = GG_BORDER_ZERO, gg_path path = GG_PATH_AUTO, gg_path *taken = nullptr,
                  gg_error *error = nullptr)
{
    gg_task task = {};
    task.in = in;
    task.out = out;
    task.border = border;
    task.path = path;
    auto launcher = [](const gg_launch *launch, const void *erased) -> int {
        return launch_stencil(*launch, *(const Operation *)erased);
    };
    set_stencil(task, launcher, &operation);
    return gg_task_run(context, &task, taken, error);
}

} // namespace gg

#endif
