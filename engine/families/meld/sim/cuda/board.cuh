/* A warp's board in shared memory: dealing it, its match maps, and taking tiles off. */
#ifndef INK_MELD_CUDA_BOARD_CUH
#define INK_MELD_CUDA_BOARD_CUH

#include "job.cuh"
#include "sizes.cuh"

namespace meld
{

/* What the warps of a block share. Lanes index these apart, which the job's constant memory would serialise. */
template <class Size> struct scenery {
    uint2 neighbours[Size::CELLS];
    uint16_t values[Size::LETTERS];
    uint8_t premiums[Size::CELLS];
    uint8_t homes[IS_PACKED<Size> ? Size::CELLS : 1];
    cell_set<Size::CELLS> touching[Size::IS_OPEN ? Size::CELLS : 1];

    __device__ void load(const job &work)
    {
        for (int i = threadIdx.y * LANES + lane(); i < Size::CELLS; i += blockDim.y * LANES) {
            neighbours[i] = work.neighbours[i];
            premiums[i] = work.rules.board.premiums[work.homes[i]];
            if constexpr (IS_PACKED<Size>)
                homes[i] = work.homes[i];
            if constexpr (Size::IS_OPEN) {
                cell_set<Size::CELLS> around = {};
                for (int way = 0; way < 8; way++)
                    around = around | around.of(((const uint8_t *)work.neighbours)[8 * i + way]);
                touching[i] = around.without(around.of(i));
            }
            if (i < Size::LETTERS)
                values[i] = i <= INK_MAX_LETTERS ? work.rules.values[i] : 0;
        }
        __syncthreads();
    }

    /* A cell's number on the board. */
    __device__ int home(int cell) const
    {
        return IS_PACKED<Size> ? homes[cell] : cell;
    }

    __device__ uint64_t effect(const cell_set<Size::CELLS> &cells, bool is_word) const
    {
        meld_cells own = {};
        if constexpr (IS_PACKED<Size>)
            cells.each([&](int cell) {
                const int at = homes[cell];
#pragma unroll
                for (int i = 0; i < INK_MELD_MAX_CELLS / 64; i++)
                    own.bits[i] |= (uint64_t)(at / 64 == i) << at % 64;
            });
        else
            own.bits[0] = cells.pair(0);
        return meld_effect(&own, is_word);
    }
};

/* The bytes of `grid` at four cells, or 0 where that is `cell` itself. */
__device__ inline uint32_t gather(const uint8_t *grid, uint32_t cells, int cell)
{
    uint32_t bytes = 0;
#pragma unroll
    for (int i = 0; i < 4; i++)
        bytes += (uint32_t)grid[select_bytes(cells, 0, 0x4440 + i)] << 8 * i;
    return bytes & ~gg_mask4(gg_equal4(cells, cell * 0x01010101u));
}

template <class Size> struct board {
    using set = cell_set<Size::CELLS>;

    typename Size::tile tiles[Size::CELLS];
    uint2 steps[Size::CELLS], stacks[Size::CELLS];
    int remaining[Size::LETTERS];
    uint8_t faces[Size::CELLS], heights[Size::CELLS], equal[Size::CELLS];

    template <class Visit> __device__ static void each_cell(Visit visit)
    {
#pragma unroll 2
        for (int slot = 0; slot < set::SLOTS; slot++)
            visit(slot * LANES + lane());
    }

    template <class Visit> __device__ static void each_letter(Visit visit)
    {
#pragma unroll
        for (int first = 0; first < Size::LETTERS; first += LANES)
            visit(first + lane());
    }

    __device__ uint8_t &step(int cell, int way)
    {
        return ((uint8_t *)steps)[cell * 8 + way];
    }

    __device__ uint8_t &stacked(int place)
    {
        return ((uint8_t *)stacks)[place];
    }

    /* The tile under the top one, or 0. */
    __device__ uint8_t next(int cell)
    {
        return heights[cell] > 1 ? stacked(cell * 8 + heights[cell] - 2) : 0;
    }

    __device__ void deal(const opening &start, uint64_t seed, uint64_t number)
    {
        each_cell([&](int cell) {
            steps[cell] = start.steps[cell];
            stacks[cell] = start.stacks[cell];
            heights[cell] = start.heights[cell];
        });
        each_letter([&](int tile) { remaining[tile] = 0; });
        __syncwarp();
        for (int dealt = 0; dealt < start.place_count; dealt += start.bag_through[Size::LETTERS - 1])
            deal_bag(start, seed, number, dealt);
        __syncwarp();
        each_cell([&](int cell) {
            int face = 0;
            for (int level = 0; level < heights[cell]; level++)
                atomicAdd(&remaining[face = stacked(cell * 8 + level)], 1);
            faces[cell] = face;
        });
        __syncwarp();
    }

    /* Makes the `equal` map, and from it all that the search needs to know of each tile. */
    __device__ void refresh(const meld_rules &rules, const scenery<Size> &fixed)
    {
        each_cell([&](int cell) {
            uint2 next = steps[cell], touching = fixed.neighbours[cell];
            uint2 around = {gather(faces, next.x, cell), gather(faces, next.y, cell)};
            int face = faces[cell], premium = fixed.premiums[cell], height = heights[cell];
            /* A step that jumps has an empty neighbour. */
            uint8_t twins = gg_match8(GG_TEST_EQUAL, face, around.x & gg_mask4(gg_equal4(next.x, touching.x)),
                                      around.y & gg_mask4(gg_equal4(next.y, touching.y)));
            equal[cell] = twins;
            tiles[cell] = Size::tile::of(face, meld_worth(&rules, fixed.values[face], twins, premium, height),
                                         meld_word_premium(premium, height), around);
        });
        __syncwarp();
    }

    __device__ uint8_t less(const scenery<Size> &fixed, int cell) const
    {
        uint2 touching = fixed.neighbours[cell];
        return gg_match8(GG_TEST_LESS, heights[cell], gather(heights, touching.x, cell),
                         gather(heights, touching.y, cell));
    }

    __device__ int tiles_left() const
    {
        int own = 0;
        each_letter([&](int tile) { own += remaining[tile]; });
        return warp_add(own);
    }

    __device__ void add_twins(set &cells, int cell)
    {
        for (uint32_t ways = equal[cell]; ways; ways &= ways - 1)
            cells = cells | set::of(step(cell, __ffs(ways) - 1));
    }

    __device__ void lift(const set &cells, bool jump)
    {
        set emptied = {};
        __syncwarp();
        cells.each_own([&](int cell) {
            int height = --heights[cell];
            atomicSub(&remaining[faces[cell]], 1);
            faces[cell] = height ? stacked(cell * 8 + height - 1) : 0;
        });
        if (jump)
            emptied = cells & set::where([&](int cell) { return !heights[cell]; });
        emptied.each([&](int cell) {
            /* The tiles on either side of it now step to each other. */
            if (lane() < 8) {
                int back = 7 - lane(), ahead = step(cell, lane()), behind = step(cell, back);
                if (ahead != cell)
                    step(ahead, back) = behind == cell ? ahead : behind;
            }
            __syncwarp();
        });
        __syncwarp();
    }

  private:
    /* The draws of meld_draw. Lanes find their random numbers at once; then for each draw in turn, a lane a letter
     * says whether the tile drawn is that letter or an earlier one. */
    __device__ void deal_bag(const opening &start, uint64_t seed, uint64_t number, int dealt)
    {
        uint32_t through[Size::LETTERS / LANES];
        each_letter([&](int tile) { through[(tile - lane()) / LANES] = start.bag_through[tile]; });
        int size = start.bag_through[Size::LETTERS - 1], count = min(size, start.place_count - dealt);
        for (int first = 0; first < count; first += LANES) {
            uint32_t draw = dealt + first + lane(), tile = 0;
            philox4x32_ctr_t block = ink_random_block(seed, number, INK_STREAM_DEAL, draw / 4);
            uint32_t random = draw & 2 ? (draw & 1 ? block.v[3] : block.v[2]) : (draw & 1 ? block.v[1] : block.v[0]);
            uint32_t own_place = ink_random_scale(random, size - first - lane());
#pragma unroll 8
            for (int i = 0; i < min(LANES, count - first); i++) {
                uint32_t place = __shfl_sync(~0u, own_place, i), earlier = 0;
#pragma unroll
                for (uint32_t &tiles_through : through) {
                    earlier += __popc(ballot(tiles_through <= place));
                    tiles_through -= tiles_through > place;
                }
                tile = i == lane() ? earlier : tile;
            }
            if (first + lane() < count)
                stacked(start.places[draw]) = tile;
        }
    }
};

} // namespace meld

#endif
