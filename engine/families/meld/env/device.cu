/* Chooses the kernel of Meld's environment, and launches it. */
#include "families/meld/sim/cuda/upload.cuh"
#include "step.cuh"

namespace meld
{
namespace
{

template <class Size>
ink_status open(const meld_plan &plan, ink_device *gpu, meld_device &device, ink_env_work &env, ink_error *error)
{
    const size_t list_size = env.action_count * sizeof(move<Size>), unit = alignof(position<Size>);
    env.state_size = sizeof(position<Size>) + (list_size + unit - 1) / unit * unit;
    device.shared_size = Size::WARPS * list_size;
    INK_TRY(ink_device_allocate(gpu, nullptr, sizeof(uint32_t), (void **)&device.job.batch.taken, error));
    return device.open<Size>((const void *)step_games<Size>, plan, 1, gpu, error);
}

} // namespace
} // namespace meld

/* Each kernel takes long to compile, so there are two: for boards like Pagoda, and for any rules. */
ink_status ink_meld_env_open(const meld_plan *plan, ink_device *gpu, ink_env_work *work, ink_error *error)
{
    using namespace meld;
    const meld_rules &rules = *plan->rules;
    auto *device = (meld_device *)(work->tables = calloc(1, sizeof(meld_device)));
    if (!device)
        return ink_fail_memory(error);
    return fits_narrow(rules, *plan->words) && rules.board.width * rules.board.height <= small::CELLS
               ? open<opened<small, 4, 8>>(*plan, gpu, *device, *work, error)
               : open<opened<wide, 1>>(*plan, gpu, *device, *work, error);
}

int ink_meld_env_launch(const ink_env_work *work, void *stream)
{
    const meld_device &device = *(const meld_device *)work->tables;
    meld::job job = device.job;
    job.spills = device.spills[0];
    void *arguments[] = {&job, (void *)work};
    const cudaError_t result = cudaMemsetAsync(job.batch.taken, 0, sizeof *job.batch.taken, (cudaStream_t)stream);
    return result == cudaSuccess ? device.launch(arguments, stream) : result;
}

/* The last step may still be reading the trie, on a stream that its caller has since destroyed. */
void ink_meld_env_close(void *tables)
{
    cudaDeviceSynchronize();
    ink_meld_device_close((meld_device *)tables);
}
