/* Chooses the kernel of a run, and launches it. */
#include <ink/meld.h>

#include "game.cuh"
#include "upload.cuh"

namespace meld
{
namespace
{

template <class Size, bool RANKED> ink_status open(const meld_plan &plan, ink_device *gpu, ink_error *error)
{
    return plan.device->open<Size>((const void *)play_games<Size, RANKED>, plan, INK_LAUNCH_SLOTS, gpu, error);
}

bool is_ranked(const meld_plan &plan)
{
    return plan.bots[0] != INK_BOT_GREEDY || plan.bots[1] != INK_BOT_GREEDY;
}

template <class Size> ink_status open_classic(const meld_plan &plan, ink_device *gpu, ink_error *error)
{
    return is_ranked(plan) ? open<Size, true>(plan, gpu, error) : open<Size, false>(plan, gpu, error);
}

/* Each kernel takes long to compile, so Open Meld has fewer sizes, and one for greedy bots only at the least. */
ink_status open_least(const meld_plan &plan, ink_device *gpu, ink_error *error)
{
    const meld_rules &rules = *plan.rules;
    const bool is_narrow = fits_narrow(rules, *plan.words);
    const bool is_small = rules.board.width * rules.board.height <= small::CELLS;
    const int count = numbering(plan, true).count;
    if (rules.show_next || rules.cascade_links || rules.pair_height < INK_MELD_MAX_STACK || rules.finale_factor > 1)
        return !is_narrow || count > large::CELLS ? open<opened<wide, 1>, true>(plan, gpu, error)
               : !is_small                        ? open<opened<large, 2>, true>(plan, gpu, error)
               : is_ranked(plan)                  ? open<opened<small, 6, 7>, true>(plan, gpu, error)
                                                  : open<opened<small>, false>(plan, gpu, error);
    return !is_narrow               ? open_classic<wide>(plan, gpu, error)
           : is_small               ? open_classic<small>(plan, gpu, error)
           : count <= medium::CELLS ? open_classic<medium>(plan, gpu, error)
           : count <= large::CELLS  ? open_classic<large>(plan, gpu, error)
                                    : open_classic<largest>(plan, gpu, error);
}

} // namespace
} // namespace meld

ink_status ink_meld_device_open(void *data, ink_device *gpu, ink_error *error)
{
    meld_plan &plan = *(meld_plan *)data;
    if (!(plan.device = (meld_device *)calloc(1, sizeof *plan.device)))
        return ink_fail_memory(error);
    meld::job &work = plan.device->job;
    work.care = plan.care;
    memcpy(work.bots, plan.bots, sizeof plan.bots);
    for (int seat = 0; seat < 2; seat++)
        work.levels[seat] = ink_level_of(&ink_meld_family, plan.bots[seat]);
    work.seed = plan.seed;
    return meld::open_least(plan, gpu, error);
}

ink_status ink_meld_device_launch(void *plan, const ink_launch *launch, ink_error *error)
{
    const meld_device &device = *((meld_plan *)plan)->device;
    meld::job work = device.job;
    work.batch = *launch;
    work.spills = device.spills[launch->slot];
    void *arguments[] = {&work};
    return ink_device_check(device.launch(arguments, launch->stream), error);
}

void ink_meld_device_close(meld_device *device)
{
    if (device && device->job.trie)
        cudaDestroyTextureObject(device->job.trie);
    free(device);
}
