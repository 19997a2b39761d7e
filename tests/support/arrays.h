/* For the tests of wrappers: small containers, and C source that holds them. */
#ifndef DXCY_TESTS_ARRAYS_H
#define DXCY_TESTS_ARRAYS_H

#include "support/support.h"

/* A container of 52 bytes, with bytes of either sign, a quote and a backslash. */
struct span sample_container(uint8_t mark);
struct span joined_bytes(struct span first, struct span second);

/*
 * Each `width` bytes as a little-endian number, put in place of the @ of `element`. The style is
 * 'x' for hex digits, 'o' for octal ones, '-' for a signed number, and otherwise decimal.
 */
const char *spelled_bytes(struct span bytes, size_t width, char style, const char *element,
                          const char *between);
const char *hex_list(struct span bytes);
const char *array_of(const char *name, struct span bytes);

/* Fails unless the file, called "in", holds that many containers. Returns the messages. */
const char *list_containers(struct span file, unsigned flags, size_t count);
/* One of those containers. */
struct span listed_container(size_t index);

#endif
