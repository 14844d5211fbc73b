/* What a learner sees of Meld, for the ordinary engine and the GPU alike. */
#ifndef INK_MELD_ENV_ENV_H
#define INK_MELD_ENV_ENV_H

#include <ink/env_steps.h>

#include "families/meld/sim/plan.h"

enum { MELD_FACES, MELD_EQUAL, MELD_HEIGHTS, MELD_LESS, MELD_PREMIUMS, MELD_VALUES, MELD_NEXT };

enum { MELD_TILES_TAKEN, MELD_VALUE_TAKEN, MELD_TILES_UNCOVERED, MELD_FEATURES };

typedef struct {
    uint8_t face, equal, height, less, next;
} meld_env_cell;

GG_INLINE void meld_env_show(const meld_rules *rules, int cell, meld_env_cell seen, uint8_t *planes)
{
    int cells = rules->board.width * rules->board.height, value = rules->values[seen.face];
    planes[MELD_FACES * cells + cell] = seen.face;
    planes[MELD_EQUAL * cells + cell] = seen.equal;
    planes[MELD_HEIGHTS * cells + cell] = seen.height;
    planes[MELD_LESS * cells + cell] = seen.less;
    planes[MELD_PREMIUMS * cells + cell] = rules->board.premiums[cell];
    planes[MELD_VALUES * cells + cell] = (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
    if (rules->show_next)
        planes[MELD_NEXT * cells + cell] = seen.next;
}

/* Adds a tile that a move takes to its features. */
GG_INLINE void meld_env_take(int value, int height, float *features)
{
    features[MELD_TILES_TAKEN]++;
    features[MELD_VALUE_TAKEN] += (float)value;
    features[MELD_TILES_UNCOVERED] += height > 1 ? 1 : 0;
}

#ifdef __cplusplus
extern "C" {
#endif

/* device.cu, as ink_env_steps describes them. */
ink_status ink_meld_env_open(const meld_plan *plan, ink_device *gpu, ink_env_work *work, ink_error *error);
int ink_meld_env_launch(const ink_env_work *work, void *stream);
void ink_meld_env_close(void *tables);

#ifdef __cplusplus
}
#endif

#endif
