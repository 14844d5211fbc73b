/* The word search. Each lane holds one path in registers and tries one step a round. A path that still has ways to try
 * when its lane goes deeper waits on the warp's stack, for any lane that runs out. Only steps whose letter the trie can
 * take are tried: entering a tile tests all eight of its neighbours against the node at once. */
#ifndef INK_MELD_CUDA_SEARCH_CUH
#define INK_MELD_CUDA_SEARCH_CUH

#include "board.cuh"
#include "stack.cuh"

namespace meld
{

/* No more steps than this can reach the search limit. */
constexpr int MOST_ROUNDS = (MELD_SEARCH_STEPS - INK_MELD_MAX_CELLS) / LANES;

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
        park_idle_path();
        pop(now, state);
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
    __device__ typename Size::node node_at(uint32_t index) const
    {
        auto texel = tex1Dfetch<typename Size::texel>(work.trie, index);
        typename Size::node node;
        memcpy(&node, &texel, sizeof node);
        return node;
    }

    /* An idle lane goes through the motions: it has used every cell, and its highest bit picks a step of the table. */
    __device__ void park_idle_path()
    {
        path idle = {};
        memset(&idle.used, 0xff, sizeof idle.used);
        if (lane() == 0)
            waiting[-1].put(idle, 1 << CELL_SHIFT);
        __syncwarp();
    }

    __device__ spill<Size> &overflow() const
    {
        return ((spill<Size> *)work.spills)[blockIdx.x * Size::WARPS + threadIdx.y];
    }

    struct step {
        path body;
        uint32_t state, node;
        uint32_t factor, premium; /* as in a link */
    };

    /* `from` and one more tile. Unless `wanted`, that is no word and leads nowhere, which spares the lanes a branch. */
    __device__ step extend(bool wanted, const path &from, uint32_t state, int cell, uint32_t barred)
    {
        typename Size::tile tile = tiles.tiles[cell];
        uint32_t child = (from.link >> LINK_CHILD_SHIFT) + tile.place_among(from.tiles);
        step to;
        typename Size::node node = node_at(to.node = wanted ? child : DEAD_NODE);
        to.factor = node.link & LINK_FACTOR;
        to.premium = computed_here((from.link | tile.own) & LINK_PREMIUM);
        to.body.used = from.used | set::of(cell);
        to.body.tiles = node.tiles;
        to.body.link = node.link + to.premium;
        to.state = tile.enter(to.body, from, state, cell, barred);
        return to;
    }

    __device__ void advance(path &now, uint32_t &state)
    {
        int bit = highest_bit(state);
        /* 8 times the last cell, plus the way */
        int cell = tiles.step(0, __dp4a(state, 8u << CELL_SHIFT, (uint32_t)bit) - WAYS_SHIFT);
        state &= ~only_bit(bit);
        uint32_t back = __funnelshift_r(0, 0x80, bit); /* way 7 bars way 0, and so on */
        step next = extend(!(now.used & set::of(cell)).any(), now, state, cell, back);
        /* The premium stays shifted, and so does the score, until a word is wanted. */
        auto score = (typename Size::score)meld_scaled_score(next.body.worths(next.state),
                                                             max(next.premium, 1u << LINK_PREMIUM_SHIFT), next.factor);
        if (!SELECTIVE || __any_sync(~0u, score >= least)) {
            offer(next.factor != 0, next.body.used, score >> LINK_PREMIUM_SHIFT, next.node);
            bool running = true;
            least = SELECTIVE ? max(least, warp_winner(score, running)) : 0;
        }
        bool deeper = has_ways(next.state);
        push(deeper & has_ways(state), now, state);
        if (deeper) {
            now = next.body;
            state = next.state;
        }
    }

    __device__ void push(bool wanted, const path &body, uint32_t state)
    {
        uint32_t pushing = ballot(wanted);
        int slot = computed_here(top + place_in(pushing));
        if (wanted)
            waiting[slot].put(body, state);
        top += __popc(pushing);
        __syncwarp();
    }

    __device__ void pop(path &body, uint32_t &state)
    {
        uint32_t idle = ballot(!has_ways(state));
        int above = computed_here(max(top - place_in(idle), 0));
        if (!has_ways(state))
            state = waiting[above - 1].take(body);
        top -= __popc(idle);
        __syncwarp();
    }

    /* The path of one tile on this lane's next cell. No word is that short. */
    __device__ uint32_t begin_slot(path &first)
    {
        int cell = slots_begun++ * LANES + lane();
        typename Size::node root = node_at(ROOT_NODE);
        step made = extend(root.tiles >> tiles.faces[cell] & 1, {{}, root.tiles, root.link}, 0, cell, 0);
        first = made.body;
        return made.state;
    }

    /* Called when the stack is empty. */
    __device__ void refill()
    {
        if (spilled) {
            spilled -= top = LANES;
            waiting[lane()] = overflow()[spilled + lane()];
            __syncwarp();
        } else {
            path first;
            uint32_t state = begin_slot(first);
            top = 0;
            push(has_ways(state), first, state);
        }
    }

    /* The oldest paths are the shortest and would grow the stack most, so they are the ones to wait longer. */
    __device__ bool spill_oldest()
    {
        if (spilled == SPILLED_PATHS)
            return false;
        overflow()[spilled + lane()] = waiting[lane()];
        spilled += LANES;
        top -= LANES;
        for (int slot = lane(); slot < top; slot += LANES)
            waiting[slot] = waiting[slot + LANES];
        __syncwarp();
        return true;
    }
};

} // namespace meld

#endif
