/* A warp's meld_outlook: each lane foresees the first cascade round of a move of its own. outlook.c has the method. */
#ifndef INK_MELD_CUDA_OUTLOOK_CUH
#define INK_MELD_CUDA_OUTLOOK_CUH

#include "board.cuh"

namespace meld
{

template <class Size> struct outlook {
    using set = cell_set<Size::CELLS>;

    struct alignas(Size::CELLS == 64 ? 16 : 4) places {
        set showing, hiding;
    };

    places letters[Size::LETTERS];
    uint8_t next[Size::CELLS];

    __device__ void refresh(board<Size> &tiles)
    {
        tiles.each_letter([&](int tile) { letters[tile] = {}; });
        __syncwarp();
        tiles.each_cell([&](int cell) {
            const int under = next[cell] = tiles.next(cell);
            if (tiles.heights[cell])
                atomicOr((uint32_t *)&letters[tiles.faces[cell]].showing + cell / LANES, 1u << lane());
            if (under)
                atomicOr((uint32_t *)&letters[under].hiding + cell / LANES, 1u << lane());
        });
        __syncwarp();
    }

    /* The sum of the values of the tiles that fall first. */
    __device__ int foresee(const meld_rules &rules, const scenery<Size> &fixed, const board<Size> &tiles,
                           const set &taken) const
    {
        set falling = {}, linked = {};
        auto try_to_fall = [&](int cell, int face) {
            const places where = letters[face];
            const set twins = fixed.touching[cell] & (where.showing.without(taken) | (where.hiding & taken));
            if (meld_falls_with(&rules, twins.count()))
                falling = falling | twins | set::of(cell);
            return twins;
        };
        taken.each([&](int cell) { linked = linked | try_to_fall(cell, next[cell]); });
        if (rules.cascade_links)
            linked.without(taken).each([&](int cell) { try_to_fall(cell, tiles.faces[cell]); });
        int values = 0;
        falling.each(
            [&](int cell) { values += fixed.values[(taken & set::of(cell)).any() ? next[cell] : tiles.faces[cell]]; });
        return values;
    }
};

} // namespace meld

#endif
