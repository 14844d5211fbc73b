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

#if defined(__AVX512BW__)
#include <immintrin.h>
#define GG_LANES 64
#elif defined(__AVX2__)
#define GG_LANES 32
#else
#define GG_LANES 16
#endif

typedef uint8_t gg_vec __attribute__((vector_size(GG_LANES)));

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
