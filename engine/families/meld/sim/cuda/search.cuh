/* The word search. Each lane holds one path in registers and tries one step a round. A path that still has ways to try
 * when its lane goes deeper waits on the warp's stack, for any lane that runs out. Only steps whose letter the trie can
 * take are tried: entering a tile tests all eight of its neighbours against the node at once. */
#ifndef INK_MELD_CUDA_SEARCH_CUH
#define INK_MELD_CUDA_SEARCH_CUH

#include "board.cuh"

namespace meld
{

/* No more steps than this can reach the ordinary engine's limit. */
constexpr int MOST_ROUNDS = (MELD_SEARCH_STEPS - INK_MELD_MAX_CELLS) / LANES;

constexpr int SPILLED_PATHS = 512;

template <class Size, int CAPACITY> struct paths {
    typename Size::path bodies[CAPACITY];
    uint32_t states[CAPACITY];

    template <class Other> __device__ void copy(int to, const Other &other, int from)
    {
        bodies[to] = other.bodies[from];
        states[to] = other.states[from];
    }
};

template <class Size> using stack = paths<Size, Size::STACK>;
template <class Size> using spill = paths<Size, SPILLED_PATHS>;

/* A SELECTIVE search may leave out words that score less than one that it has offered. */
template <class Size, bool SELECTIVE, class Offer> class search
{
    using path = typename Size::path;
    using set = cell_set<Size::CELLS>;

    const job &work;
    board<Size> &tiles;
    stack<Size> &waiting;
    Offer &offer;
    int top = 0, spilled = 0, slots_begun = 0;
    typename Size::score least = 0;

  public:
    /* The whole warp calls `offer(found, cells, score, node)`, with the word that each lane found. */
    __device__ search(const job &given, board<Size> &on, stack<Size> &room, Offer &to)
        : work(given), tiles(on), waiting(room), offer(to)
    {
    }

    /* False if the search outgrew its storage or its time. */
    __device__ bool run()
    {
        path now = {};
        uint32_t state = begin_slot(now);
        /* Popping takes `top` below zero by the number of lanes that got nothing. That calls for a refill, or once
         * nothing is left to refill with, only when it is all of them. */
        for (int rounds = MOST_ROUNDS, lowest = 0;;) {
            do {
                top = max(top, 0);
                advance(now, state);
                pop(now, state);
            } while ((--rounds != 0) & (top >= lowest) & (top <= Size::STACK - LANES));
            if (!rounds || (top > 0 && !spill_oldest()))
                return false;
            if (top < 0 && lowest < 0)
                return true;
            if (top < 0) {
                refill();
                pop(now, state);
            }
            lowest = spilled || slots_begun < set::SLOTS ? 0 : 1 - LANES;
        }
    }

  private:
    __device__ const typename Size::node *nodes() const
    {
        return (const typename Size::node *)work.nodes;
    }

    __device__ spill<Size> &overflow() const
    {
        return ((spill<Size> *)work.spills)[blockIdx.x * Size::WARPS + threadIdx.y];
    }

    /* Fills `to` with `from` and one more tile, and returns its state. Unless `wanted`, that is no word and leads
     * nowhere, which spares the lanes a branch. */
    __device__ uint32_t extend(bool wanted, path &to, const path &from, uint32_t state, int cell, uint32_t open_ways,
                               uint32_t &index)
    {
        typename Size::tile tile = tiles.tiles[cell];
        index = (from.link >> LINK_CHILD_SHIFT) + tile.place_among(from.tiles);
        typename Size::node node = Size::node::load(wanted, nodes(), index);
        to.used = from.used | set::of(cell);
        to.tiles = node.tiles;
        to.link = node.link | ((from.link | tile.own) & LINK_PREMIUM);
        return tile.enter(to, from, state, cell, open_ways);
    }

    __device__ void advance(path &now, uint32_t &state)
    {
        /* An idle lane goes through the motions in direction 0. */
        int bit = highest_bit(state, STATE_WAYS, 1 << WAYS_SHIFT);
        int cell =
            tiles.step(0, __dp4a(state, 8u, (uint32_t)bit) - WAYS_SHIFT); /* 8 times the last cell, plus the way */
        bool wanted = ((state & STATE_WAYS) != 0) & !(now.used & set::of(cell)).any();
        state &= ~(1 << bit);
        path next;
        uint32_t index, back = 0x80 << 2 * WAYS_SHIFT >> bit;
        uint32_t next_state = extend(wanted, next, now, state, cell, ~back, index);
        uint32_t factor = next.link & LINK_FACTOR, premium = max(next.link & LINK_PREMIUM, 1u << LINK_PREMIUM_SHIFT);
        /* The premium stays shifted, and so does the score, until a word is wanted. */
        auto score = (typename Size::score)meld_scaled_score(next.worths(next_state), premium, factor);
        if (!SELECTIVE || __any_sync(~0u, score >= least)) {
            offer(factor != 0, next.used, score >> LINK_PREMIUM_SHIFT, index);
            bool running = true;
            least = SELECTIVE ? max(least, warp_winner(score, running)) : 0;
        }
        bool deeper = next_state & STATE_WAYS;
        push(deeper && state & STATE_WAYS, now, state);
        if (deeper) {
            now = next;
            state = next_state;
        }
    }

    __device__ void push(bool wanted, const path &body, uint32_t state)
    {
        uint32_t pushing = ballot(wanted);
        if (wanted) {
            int slot = top + place_in(pushing);
            waiting.bodies[slot] = body;
            waiting.states[slot] = state;
        }
        top += __popc(pushing);
        __syncwarp();
    }

    __device__ void pop(path &body, uint32_t &state)
    {
        uint32_t idle = ballot(!(state & STATE_WAYS));
        int above = top - place_in(idle);
        if (!(state & STATE_WAYS) && above > 0) {
            body = waiting.bodies[above - 1];
            state = waiting.states[above - 1];
        }
        top -= __popc(idle);
        __syncwarp();
    }

    /* The path of one tile on this lane's next cell. No word is that short. */
    __device__ uint32_t begin_slot(path &first)
    {
        int cell = slots_begun++ * LANES + lane();
        typename Size::node root = nodes()[0];
        uint32_t index;
        return extend(root.tiles >> tiles.faces[cell] & 1, first, {{}, root.tiles, root.link}, 0, cell, ~0u, index);
    }

    /* Called when the stack is empty. */
    __device__ void refill()
    {
        if (spilled) {
            spilled -= top = LANES;
            waiting.copy(lane(), overflow(), spilled + lane());
            __syncwarp();
        } else {
            path first;
            uint32_t state = begin_slot(first);
            top = 0;
            push(state & STATE_WAYS, first, state);
        }
    }

    /* The oldest paths are the shortest and would grow the stack most, so they are the ones to wait longer. */
    __device__ bool spill_oldest()
    {
        if (spilled == SPILLED_PATHS)
            return false;
        overflow().copy(spilled + lane(), waiting, lane());
        spilled += LANES;
        top -= LANES;
        for (int slot = lane(); slot < top; slot += LANES)
            waiting.copy(slot, waiting, slot + LANES);
        __syncwarp();
        return true;
    }
};

} // namespace meld

#endif
