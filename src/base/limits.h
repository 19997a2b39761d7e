/* What the library refuses. The LIMITS section of dxcyaml(5) states the same figures. */
#ifndef DXCY_BASE_LIMITS_H
#define DXCY_BASE_LIMITS_H

#include <stdint.h>

#define MIB (UINT64_C(1) << 20)
#define GIB (UINT64_C(1) << 30)

#define LIMIT_CONTAINER_BYTES GIB
/* Room for the largest container as indented hex. */
#define LIMIT_TEXT_BYTES (3 * GIB)
/* What one call may hold at a time. The other limits are set to keep an input below this. */
#define LIMIT_MEMORY_BYTES (16 * GIB)
/* What aliases and merge keys, and what macros, may add to a document. */
#define LIMIT_GROWTH_BYTES (64 * MIB)
/* The inflated size of all compressed parts of a container together. */
#define LIMIT_INFLATED_BYTES (256 * MIB)
/* The bytes of a file's parts that are decoded into records. Bitcode and plain bytes are free. */
#define LIMIT_DECODED_BYTES (8 * MIB)
/* The listings that a dump holds of a container's modules, and that a diff holds of one side. */
#define LIMIT_LISTED_BYTES (256 * MIB)
/* A longer run of white space than LIMIT_GAP_BYTES, times the bytes of YAML that follow it. */
#define LIMIT_GAP_WORK (16 * GIB)

enum {
    LIMIT_YAML_DEPTH = 256,
    /* The open [ and { summed over all values: this much, and more for each byte of text. */
    LIMIT_FLOW_WORK = 4 * 1024 * 1024,
    LIMIT_FLOW_WORK_PER_BYTE = 16,
    /* The keys and values of one document. They take about 1.5 GiB of memory. */
    LIMIT_YAML_NODES = 1 << 24,
    /* White space in a row, in YAML outside literal blocks. */
    LIMIT_GAP_BYTES = 16 * 1024,
    LIMIT_CONTAINER_DEPTH = 8,
    /* The parts of a container that is read, with those of the containers inside it. */
    LIMIT_PARTS = 1 << 16,
    /* The records and operands in the bitcode of one module. */
    LIMIT_BITCODE_VALUES = 1 << 26,
    /* The lines of a text, or of a container's listings. What is longer is compared as bytes. */
    LIMIT_COMPARED_LINES = 1 << 22,
    /*
     * Since offsets can share bytes, a decoder may read this many times the size of its part, but
     * no more than LIMIT_DECODED_BYTES beyond that size.
     */
    LIMIT_REREADS = 32,
    /* The errors, and likewise the warnings, that one call keeps. */
    LIMIT_DIAGNOSTICS = 100,
};

#endif
