/* Guards against the slips of a program's own family. */
#ifndef INK_CORE_FAMILY_H
#define INK_CORE_FAMILY_H

#include <ink/family.h>

/* Refuses a table that lacks a member, by that member's name. */
ink_status ink_family_check(const ink_family *family, ink_error *error);

/* Asks for the outcome of `state`, and refuses one whose seats the engine cannot hold. */
ink_status ink_family_outcome(const ink_setup *setup, const void *state, ink_outcome *outcome, ink_error *error);

#endif
