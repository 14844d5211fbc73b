/* Texture objects over linear memory, kept for reuse. One holds only an address range, so it stays right even if
 * that memory is freed and allocated again. */
#include "state.cuh"

constexpr size_t TEXEL_BYTES = 4, MAX_TEXTURE_BYTES = 1 << 30;

gg_status gg_textures_init(gg_gpu *gpu, gg_error *error)
{
    int alignment;
    size_t texels;
    cudaChannelFormatDesc format = cudaCreateChannelDesc<uint32_t>();
    GG_CUDA_TRY(cudaDeviceGetAttribute(&alignment, cudaDevAttrTextureAlignment, gpu->device), "reading limits");
    GG_CUDA_TRY(cudaDeviceGetTexture1DLinearMaxWidth(&texels, &format, gpu->device), "reading limits");
    gpu->textures.alignment = alignment;
    gpu->textures.max_bytes = gg_min(texels * TEXEL_BYTES, MAX_TEXTURE_BYTES);
    return GG_OK;
}

/* A texture starts at an aligned address, which may be some way before the grid. */
static size_t offset_in_texture(const gg_gpu *gpu, const gg_grid *grid)
{
    return (uintptr_t)grid->data % gpu->textures.alignment;
}

static size_t texture_bytes(const gg_gpu *gpu, const gg_grid *grid)
{
    return gg_round_up(offset_in_texture(gpu, grid) + gg_grid_span(grid), TEXEL_BYTES);
}

bool gg_textures_can_cover(const gg_gpu *gpu, const gg_grid *grid)
{
    return texture_bytes(gpu, grid) <= gpu->textures.max_bytes;
}

bool gg_gpu_texture_fits(const gg_gpu *gpu, const gg_grid *grid)
{
    constexpr size_t SLACK = 1 << 16; /* for its alignment, and for an index that runs a tile past the end */
    size_t padded = gg_round_up(grid->width, 16) * grid->height * grid->depth;
    return (grid->memory == GG_MEMORY_HOST ? padded : gg_grid_span(grid)) + SLACK <= gpu->textures.max_bytes;
}

static gg_status replace(gg_gpu *gpu, gg_texture_cache::entry &entry, uintptr_t base, size_t bytes, gg_error *error)
{
    if (entry.last_use) {
        GG_TRY(gg_gpu_wait(gpu, error)); /* queued kernels may still read it */
        cudaDestroyTextureObject(entry.texture);
        entry = {};
    }
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear = {(void *)base, cudaCreateChannelDesc<uint32_t>(), bytes};
    cudaTextureDesc sampling = {};
    GG_CUDA_TRY(cudaCreateTextureObject(&entry.texture, &resource, &sampling, nullptr), "creating a texture");
    entry.base = base;
    entry.bytes = bytes;
    return GG_OK;
}

gg_status gg_textures_bind(gg_gpu *gpu, gg_launch *launch, gg_error *error)
{
    size_t offset = offset_in_texture(gpu, &launch->in), bytes = texture_bytes(gpu, &launch->in);
    uintptr_t base = (uintptr_t)launch->in.data - offset;
    gg_texture_cache::entry *found = nullptr, *oldest = gpu->textures.entries;
    for (auto &entry : gpu->textures.entries) {
        if (entry.base == base && entry.bytes == bytes)
            found = &entry;
        if (entry.last_use < oldest->last_use)
            oldest = &entry;
    }
    if (!found) {
        GG_TRY(replace(gpu, *oldest, base, bytes, error));
        found = oldest;
    }
    found->last_use = ++gpu->textures.uses;
    launch->texture = found->texture;
    launch->texture_offset = offset;
    return GG_OK;
}

void gg_textures_release(gg_gpu *gpu)
{
    for (auto &entry : gpu->textures.entries)
        if (entry.last_use)
            cudaDestroyTextureObject(entry.texture);
}
