/* A vector of cells. A kernel written over this header is compiled once for each instruction set, which the build
 * names in GG_ISA. The operators &, | and ~ work on vectors directly. */
#ifndef GG_VECTOR_H
#define GG_VECTOR_H

#include <stdint.h>
#include <string.h>

#define GG_PASTE(name, isa) name##_##isa
#define GG_EXPAND(name, isa) GG_PASTE(name, isa)
#define GG_FOR_ISA(name) GG_EXPAND(name, GG_ISA)

#define GG_VECTOR_INLINE static inline __attribute__((always_inline))

#if defined(__SSE2__)
#include <immintrin.h>
#endif

/* GG_X86_OP applies the intrinsic of that name and of the vector's size. */
#if defined(__AVX512BW__)
#define GG_LANES 64
#define GG_X86_OP(name, a, b) _mm512_##name((__m512i)(a), (__m512i)(b))
#elif defined(__AVX2__)
#define GG_LANES 32
#define GG_X86_OP(name, a, b) _mm256_##name((__m256i)(a), (__m256i)(b))
#elif defined(__SSE2__)
#define GG_LANES 16
#define GG_X86_OP(name, a, b) _mm_##name((__m128i)(a), (__m128i)(b))
#else
#define GG_LANES 16
#endif

typedef uint8_t gg_vec __attribute__((vector_size(GG_LANES)));
typedef int16_t gg_vec_i16 __attribute__((vector_size(GG_LANES)));
typedef uint16_t gg_vec_u16 __attribute__((vector_size(GG_LANES)));
typedef int32_t gg_vec_i32 __attribute__((vector_size(GG_LANES)));
typedef uint64_t gg_vec_u64 __attribute__((vector_size(GG_LANES)));
typedef float gg_vec_float __attribute__((vector_size(GG_LANES)));

GG_VECTOR_INLINE gg_vec gg_vec_load(const uint8_t *from)
{
    gg_vec cells;
    memcpy(&cells, from, sizeof cells);
    return cells;
}

GG_VECTOR_INLINE void gg_vec_store(uint8_t *to, gg_vec cells)
{
    memcpy(to, &cells, sizeof cells);
}

GG_VECTOR_INLINE gg_vec gg_vec_splat(uint8_t cell)
{
    return (gg_vec){0} + cell;
}

/* Processors stop fetching ahead at the end of each page. A prefetch past the end of the memory does nothing. */
GG_VECTOR_INLINE void gg_prefetch_after(const uint8_t *place)
{
    __builtin_prefetch(place + 2048);
}

/* Defines an operation that C has no operator for: by its x86 intrinsic, or else by what it does to lane `i`. */
#ifdef GG_X86_OP
#define GG_LANEWISE(type, name, intrinsic, lane)                                                                       \
    GG_VECTOR_INLINE type name(type a, type b)                                                                         \
    {                                                                                                                  \
        return (type)GG_X86_OP(intrinsic, a, b);                                                                       \
    }
#else
#define GG_LANEWISE(type, name, intrinsic, lane)                                                                       \
    GG_VECTOR_INLINE type name(type a, type b)                                                                         \
    {                                                                                                                  \
        for (size_t i = 0; i < GG_LANES / sizeof a[0]; i++)                                                            \
            a[i] = (lane);                                                                                             \
        return a;                                                                                                      \
    }
#endif

GG_LANEWISE(gg_vec, gg_vec_min, min_epu8, a[i] < b[i] ? a[i] : b[i])
GG_LANEWISE(gg_vec, gg_vec_max, max_epu8, a[i] > b[i] ? a[i] : b[i])
GG_LANEWISE(gg_vec_i16, gg_vec_i16_min, min_epi16, a[i] < b[i] ? a[i] : b[i])
GG_LANEWISE(gg_vec_i16, gg_vec_i16_max, max_epi16, a[i] > b[i] ? a[i] : b[i])
GG_LANEWISE(gg_vec_u16, gg_vec_u16_high_product, mulhi_epu16, (uint32_t)a[i] * b[i] >> 16)

/* The sum of absolute differences of each eight lanes. */
GG_VECTOR_INLINE gg_vec_u64 gg_vec_sad(gg_vec a, gg_vec b)
{
#ifdef GG_X86_OP
    return (gg_vec_u64)GG_X86_OP(sad_epu8, a, b);
#else
    gg_vec_u64 bytes = (gg_vec_u64)(gg_vec_max(a, b) - gg_vec_min(a, b));
    gg_vec_u64 sums = (bytes & 0x00ff00ff00ff00ffu) + (bytes >> 8 & 0x00ff00ff00ff00ffu);
    sums += sums >> 32;
    return (sums + (sums >> 16)) & 0xffff;
#endif
}

/* A gg_lanes says in which lanes a comparison holds. The `_where` functions change those lanes alone. */
#if defined(__AVX512BW__)

typedef __mmask64 gg_lanes;

GG_VECTOR_INLINE gg_lanes gg_vec_equal(gg_vec a, gg_vec b)
{
    return _mm512_cmpeq_epu8_mask((__m512i)a, (__m512i)b);
}

GG_VECTOR_INLINE gg_lanes gg_vec_less(gg_vec a, gg_vec b)
{
    return _mm512_cmplt_epu8_mask((__m512i)a, (__m512i)b);
}

GG_VECTOR_INLINE gg_vec gg_vec_add_where(gg_lanes where, gg_vec sum, gg_vec amount)
{
    return (gg_vec)_mm512_mask_add_epi8((__m512i)sum, where, (__m512i)sum, (__m512i)amount);
}

GG_VECTOR_INLINE gg_vec gg_vec_clear_where(gg_lanes where, gg_vec cells)
{
    return (gg_vec)_mm512_mask_mov_epi8((__m512i)cells, where, _mm512_setzero_si512());
}

#else

typedef int8_t gg_lanes __attribute__((vector_size(GG_LANES)));

GG_VECTOR_INLINE gg_lanes gg_vec_equal(gg_vec a, gg_vec b)
{
    return (gg_lanes)(a == b);
}

/* Before AVX-512, x86 orders only signed bytes. */
GG_VECTOR_INLINE gg_lanes gg_vec_less(gg_vec a, gg_vec b)
{
    return (gg_lanes)((gg_lanes)(a ^ 0x80) < (gg_lanes)(b ^ 0x80));
}

GG_VECTOR_INLINE gg_vec gg_vec_add_where(gg_lanes where, gg_vec sum, gg_vec amount)
{
    return sum + ((gg_vec)where & amount);
}

GG_VECTOR_INLINE gg_vec gg_vec_clear_where(gg_lanes where, gg_vec cells)
{
    return cells & ~(gg_vec)where;
}

#endif

#endif
