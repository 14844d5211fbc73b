#include "sim/playouts.h"
const struct ink_playouts ink_meld_playouts = {0};
