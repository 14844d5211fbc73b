/* A warp's steps of meld_cascade. */
#ifndef INK_MELD_CUDA_CASCADE_CUH
#define INK_MELD_CUDA_CASCADE_CUH

#include "board.cuh"

namespace meld
{

template <class Size, class Count> struct cascade {
    using set = cell_set<Size::CELLS>;

    const meld_rules &rules;
    const scenery<Size> &fixed;
    board<Size> &tiles;
    set lost;
    int finale_factor;
    Count count;

    __device__ static void lift(void *data)
    {
        cascade &at = *(cascade *)data;
        at.tiles.lift(at.lost, at.rules.jump);
        at.tiles.refresh(at.rules, at.fixed);
    }

    __device__ static bool fall(void *data)
    {
        cascade &at = *(cascade *)data;
        if (Size::IS_OPEN && at.rules.cascade_links) {
            set linked = at.lost;
            at.lost.each_own([&](int cell) { at.tiles.add_twins(linked, cell); });
            at.lost = linked.joined();
        }
        set falling = at.lost & set::where([&](int cell) { return meld_falls(&at.rules, at.tiles.equal[cell]); });
        if (!falling.any())
            return false;
        at.lost = falling;
        falling.each_own([&](int cell) { at.tiles.add_twins(at.lost, cell); });
        at.lost = at.lost.joined();
        return true;
    }

    __device__ static int64_t score(void *data, int round)
    {
        cascade &at = *(cascade *)data;
        uint32_t values = 0;
        at.lost.each_own([&](int cell) { values += at.fixed.values[at.tiles.faces[cell]]; });
        int64_t made = meld_fall_points(&at.rules, warp_add(values), round) * at.finale_factor;
        at.count(at.lost, round, made);
        return made;
    }
};

/* Takes the top tile off each of `lost`, and returns the points of what falls after them. Before each round's tiles
 * leave, the whole warp calls `count(cells, round, points)`. */
template <class Size, class Count>
__device__ int64_t take_off(const meld_rules &rules, const scenery<Size> &fixed, board<Size> &tiles,
                            const cell_set<Size::CELLS> &lost, int finale_factor, Count count)
{
    cascade<Size, Count> falls = {rules, fixed, tiles, lost, finale_factor, count};
    return meld_cascade(&falls, falls.lift, falls.fall, falls.score);
}

} // namespace meld

#endif
