/* The libraries' calls to CUDA. CMake wraps each that starts a line here. */
#include <cuda_runtime.h>

#include "faults.h"

template <class Call> static cudaError_t unwatched(Call call)
{
    faults_look_away(true);
    cudaError_t result = call();
    faults_look_away(false);
    return result;
}

/* The assertion holds each wrapper to the runtime's own signature. */
#define WRAP_CUDA(name, parameters)                                                                                    \
    static_assert(sizeof(static_cast<cudaError_t(*) parameters>(name)));                                               \
    WRAP(cudaError_t, name, parameters)

#define FALLIBLE(name, parameters, arguments)                                                                          \
    WRAP_CUDA(name, parameters)                                                                                        \
    {                                                                                                                  \
        return faults_strike(#name) ? cudaErrorUnknown : unwatched([&] { return real_##name arguments; });             \
    }

/* A wait that fails has waited all the same: the work that it blames is over. */
#define WAITING(name, parameters, arguments)                                                                           \
    WRAP_CUDA(name, parameters)                                                                                        \
    {                                                                                                                  \
        cudaError_t result = unwatched([&] { return real_##name arguments; });                                         \
        return faults_strike(#name) ? cudaErrorLaunchFailure : result;                                                 \
    }

/* Handles are small numbers at times, so each kind keeps its own in the top byte. */
enum kind : uintptr_t { MEMORY, EVENT, STREAM, TEXTURE };

#define TAGGED(kind, handle) ((uintptr_t)(handle) ^ (uintptr_t)(kind) << 56)

#define MAKING(kind, name, parameters, arguments)                                                                      \
    WRAP_CUDA(name, parameters)                                                                                        \
    {                                                                                                                  \
        cudaError_t result =                                                                                           \
            faults_strike(#name) ? cudaErrorMemoryAllocation : unwatched([&] { return real_##name arguments; });       \
        if (result == cudaSuccess)                                                                                     \
            faults_hold(#name, TAGGED(kind, *made));                                                                   \
        return result;                                                                                                 \
    }

#define FREEING(kind, name, type)                                                                                      \
    WRAP_CUDA(name, (type handle))                                                                                     \
    {                                                                                                                  \
        cudaError_t result = unwatched([&] { return real_##name(handle); });                                           \
        if (result == cudaSuccess)                                                                                     \
            faults_release(TAGGED(kind, handle));                                                                      \
        return result;                                                                                                 \
    }

/* These cannot fail, but the runtime may allocate in them. */
#define HARMLESS(type, name, parameters, arguments)                                                                    \
    WRAP(type, name, parameters)                                                                                       \
    {                                                                                                                  \
        faults_look_away(true);                                                                                        \
        type result = real_##name arguments;                                                                           \
        faults_look_away(false);                                                                                       \
        return result;                                                                                                 \
    }

HARMLESS(cudaError_t, cudaDriverGetVersion, (int *version), (version))
HARMLESS(cudaError_t, cudaGetLastError, (), ())
HARMLESS(const char *, cudaGetErrorString, (cudaError_t error), (error))
HARMLESS(cudaChannelFormatDesc, cudaCreateChannelDesc, (int x, int y, int z, int w, cudaChannelFormatKind format),
         (x, y, z, w, format))

MAKING(MEMORY, cudaMalloc, (void **made, size_t size), (made, size))
MAKING(MEMORY, cudaMallocHost, (void **made, size_t size), (made, size))
MAKING(MEMORY, cudaHostAlloc, (void **made, size_t size, unsigned flags), (made, size, flags))
MAKING(EVENT, cudaEventCreateWithFlags, (cudaEvent_t * made, unsigned flags), (made, flags))
MAKING(STREAM, cudaStreamCreateWithFlags, (cudaStream_t * made, unsigned flags), (made, flags))
MAKING(TEXTURE, cudaCreateTextureObject,
       (cudaTextureObject_t * made, const cudaResourceDesc *resource, const cudaTextureDesc *sampling,
        const cudaResourceViewDesc *view),
       (made, resource, sampling, view))

FREEING(MEMORY, cudaFree, void *)
FREEING(MEMORY, cudaFreeHost, void *)
FREEING(EVENT, cudaEventDestroy, cudaEvent_t)
FREEING(STREAM, cudaStreamDestroy, cudaStream_t)
FREEING(TEXTURE, cudaDestroyTextureObject, cudaTextureObject_t)

WAITING(cudaDeviceSynchronize, (), ())
WAITING(cudaEventSynchronize, (cudaEvent_t event), (event))
WAITING(cudaStreamSynchronize, (cudaStream_t stream), (stream))

FALLIBLE(cudaGetDeviceCount, (int *count), (count))
FALLIBLE(cudaGetDevice, (int *device), (device))
FALLIBLE(cudaSetDevice, (int device), (device))
#ifdef cudaGetDeviceProperties /* CUDA 12 renames it, and the linker sees the new name */
FALLIBLE(cudaGetDeviceProperties_v2, (cudaDeviceProp * properties, int device), (properties, device))
#else
FALLIBLE(cudaGetDeviceProperties, (cudaDeviceProp * properties, int device), (properties, device))
#endif
FALLIBLE(cudaDeviceGetAttribute, (int *value, cudaDeviceAttr attribute, int device), (value, attribute, device))
FALLIBLE(cudaDeviceGetTexture1DLinearMaxWidth, (size_t * width, const cudaChannelFormatDesc *format, int device),
         (width, format, device))
FALLIBLE(cudaFuncGetAttributes, (cudaFuncAttributes * attributes, const void *kernel), (attributes, kernel))
FALLIBLE(cudaOccupancyMaxActiveBlocksPerMultiprocessor, (int *blocks, const void *kernel, int threads, size_t shared),
         (blocks, kernel, threads, shared))
FALLIBLE(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
         (int *blocks, const void *kernel, int threads, size_t shared, unsigned flags),
         (blocks, kernel, threads, shared, flags))
FALLIBLE(cudaPointerGetAttributes, (cudaPointerAttributes * attributes, const void *address), (attributes, address))
FALLIBLE(cudaEventRecord, (cudaEvent_t event, cudaStream_t stream), (event, stream))
FALLIBLE(cudaStreamWaitEvent, (cudaStream_t stream, cudaEvent_t event, unsigned flags), (stream, event, flags))
FALLIBLE(cudaStreamIsCapturing, (cudaStream_t stream, cudaStreamCaptureStatus *status), (stream, status))
FALLIBLE(cudaEventElapsedTime, (float *time, cudaEvent_t start, cudaEvent_t stop), (time, start, stop))
FALLIBLE(cudaLaunchKernel,
         (const void *kernel, dim3 blocks, dim3 threads, void **arguments, size_t shared, cudaStream_t stream),
         (kernel, blocks, threads, arguments, shared, stream))
FALLIBLE(cudaMemcpy, (void *to, const void *from, size_t size, cudaMemcpyKind way), (to, from, size, way))
FALLIBLE(cudaMemcpyAsync, (void *to, const void *from, size_t size, cudaMemcpyKind way, cudaStream_t stream),
         (to, from, size, way, stream))
FALLIBLE(cudaMemcpy2DAsync,
         (void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
          cudaMemcpyKind way, cudaStream_t stream),
         (to, to_pitch, from, from_pitch, width, height, way, stream))
FALLIBLE(cudaMemsetAsync, (void *to, int value, size_t size, cudaStream_t stream), (to, value, size, stream))
