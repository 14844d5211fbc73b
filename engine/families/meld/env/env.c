/* Meld's table for its environment. On the CPU the ordinary engine plays. */
#include "families/meld/env/env.h"

#include "families/meld/meld.h"

static size_t describe(const ink_rules *loaded, uint32_t candidates, ink_env_shape *shape)
{
    (void)candidates;
    const meld_rules *rules = ink_rules_data(loaded);
    *shape = (ink_env_shape){
        .height = (uint32_t)rules->board.height,
        .width = (uint32_t)rules->board.width,
        .plane_names = {"faces", "equal", "heights", "less", "premiums", "values", rules->show_next ? "next" : NULL},
        .feature_names = {"tiles_taken", "value_taken", "tiles_uncovered"}};
    return 0;
}

static void observe(const ink_view *view, uint8_t *planes)
{
    const ink_meld_view *open = view->data;
    for (int cell = 0; cell < open->width * open->height; cell++) {
        meld_env_cell seen = {open->faces[cell], open->equal[cell], open->heights[cell], open->less[cell],
                              (uint8_t)ink_meld_next_face(view, cell)};
        meld_env_show(meld_rules_of(view->setup), cell, seen, planes);
    }
}

static void measure(const ink_view *view, const ink_move *move, float *features)
{
    const ink_meld_view *open = view->data;
    meld_cells taken = ink_meld_move_set(move);
    if (ink_meld_move_kind(move) == INK_MELD_WORD)
        taken = meld_word_takes(meld_rules_of(view->setup), open->equal, &taken);
    for (int cell; (cell = meld_cells_pop(&taken)) >= 0;)
        meld_env_take(open->values[open->faces[cell]], open->heights[cell], features);
}

#ifdef INK_HAVE_CUDA
static ink_status open_gpu(const ink_setup *setup, ink_device *gpu, ink_env_work *work, ink_error *error)
{
    meld_start start = ink_meld_start_of_rules(meld_rules_of(setup));
    meld_plan plan = {.rules = meld_rules_of(setup), .words = setup->words, .start_count = 1, .starts = &start};
    return ink_meld_env_open(&plan, gpu, work, error);
}
#endif

const ink_env_steps ink_meld_env = {
    .describe = describe,
    .observe = observe,
    .measure = measure,
#ifdef INK_HAVE_CUDA
    .open = open_gpu,
    .launch = ink_meld_env_launch,
    .close = ink_meld_env_close,
#endif
};
