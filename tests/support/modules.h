/* DXIL listings for tests of what the dx.* metadata says. */
#ifndef DXCY_TESTS_MODULES_H
#define DXCY_TESTS_MODULES_H

#include "support.h"

/* A pixel shader with two inputs, two outputs, and a resource of each class. */
extern const char pixel_listing[];

/*
 * A module for validator 1.8 and shader model 6.5 that does nothing. `signatures` and `properties`
 * are the operands of its entry point, which may be "null".
 */
const char *listing_of(const char *stage, const char *signatures, const char *properties);

/* The listing with another validator version, given as "i32 1, i32 4". */
const char *with_validator(const char *listing, const char *version);

/* A document whose last part is DXIL with that listing. `other_parts` are whole lines. */
const char *program_document(const char *other_parts, const char *listing);

#endif
