/* The whole engine API. */
#ifndef INK_INK_H
#define INK_INK_H

#include "analytics.h"
#include "bot.h"
#include "contrast.h"
#include "crossword.h"
#include "deal.h"
#include "family.h"
#include "gcg.h"
#include "glossary.h"
#include "meld.h"
#include "pairs.h"
#include "record.h"
#include "sim.h"

#endif
