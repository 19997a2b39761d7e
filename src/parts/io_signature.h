/* The input, output and patch constant signatures. */
#ifndef DXCY_PARTS_IO_SIGNATURE_H
#define DXCY_PARTS_IO_SIGNATURE_H

#include "parts/part.h"

/* D3D_REGISTER_COMPONENT_TYPE. */
enum component_type {
    COMPONENT_UNKNOWN,
    COMPONENT_UINT32,
    COMPONENT_SINT32,
    COMPONENT_FLOAT32,
    COMPONENT_UINT16,
    COMPONENT_SINT16,
    COMPONENT_FLOAT16,
    COMPONENT_UINT64,
    COMPONENT_SINT64,
    COMPONENT_FLOAT64,
};

/* The values of D3D_MIN_PRECISION that HLSL's min16 types have. */
enum min_precision {
    PRECISION_DEFAULT = 0,
    PRECISION_FLOAT16 = 1,
    PRECISION_SINT16 = 4,
    PRECISION_UINT16 = 5,
};

/* One row of a signature. An array or a matrix has a parameter for each of its registers. */
struct io_parameter {
    struct place place;
    /* Decoding sets these for ISGN and its like, so that the dump prints no key for the field. */
    bool lacks_stream;
    bool lacks_precision;

    uint32_t stream;
    struct span name;
    /* The name's position in the string table, counted from 1. With 0 the layout decides. */
    uint32_t name_slot;
    struct derived name_offset;
    uint32_t index;
    /* A D3D_NAME. */
    uint32_t system_value;
    uint32_t component_type;
    /* All ones for a value that has no register, such as SV_Depth. */
    uint32_t first_register;
    uint8_t mask;
    /* For an input, the components that are always read; for an output, those never written. */
    uint8_t exclusive_mask;
    uint16_t padding;
    uint32_t precision;
};

struct io_signature {
    struct derived count;
    struct derived offset;
    LIST_OF(struct io_parameter) parameters;
};

extern const struct names system_value_names;
extern const struct names component_type_names;
/* "x" to "xyzw". */
extern const struct names component_mask_names;

/* A field that takes `xyz` as well as 7. A dump prints the number. */
#define AS_COMPONENT_MASK(type, member) AS_ENUM(type, member, component_mask_names), .numeric = true

/* ISGN, OSGN, OSG5 and PCSG, which only fxc writes. The body is a struct io_signature. */
extern const struct part_kind fxc_io_signature_part;
/* ISG1, OSG1 and PSG1, which every compiler writes. They have the same body. */
extern const struct part_kind io_signature_part;

#endif
