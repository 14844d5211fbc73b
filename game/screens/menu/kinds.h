/* What the menu knows of each family of rules. Another one takes a row of the table in kinds.c. */
#ifndef SCREENS_MENU_KINDS_H
#define SCREENS_MENU_KINDS_H

#include <ink/family.h>

#include "screens/plan.h"
#include "ui/canvas.h"

typedef struct {
    const ink_family *family;
    const char *ending;                            /* of its board files */
    const ink_built_in *(*built_in)(size_t index); /* its boards; NULL past the last */
    const char *ways[MODES];                       /* a sentence on each way that it can be played */

    /* Writes the measures of the rules' board, and returns the figure that sorts boards from small to large. */
    int (*measure)(const ink_rules *rules, char *text, size_t size);
    void (*draw)(ui_canvas *canvas, ui_box box, const ink_rules *rules);
} menu_kind;

/* NULL for a family that the menu cannot offer. */
const menu_kind *menu_kind_of(const ink_rules *rules);

#endif
