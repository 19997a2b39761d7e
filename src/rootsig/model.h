/* A root signature's model, with its YAML keys and its bytes. D3D12's rules are not applied. */
#ifndef DXCY_ROOTSIG_MODEL_H
#define DXCY_ROOTSIG_MODEL_H

#include "rootsig/names.h"
#include "schema/mapper.h"
#include "schema/wire.h"

/* Each `place` is where a text has the element, and NOWHERE in what was decoded. */

struct root_constants {
    uint32_t shader_register;
    uint32_t space;
    uint32_t count;
};

struct root_descriptor {
    uint32_t shader_register;
    uint32_t space;
    uint32_t flags;
};

struct descriptor_range {
    struct place place;
    uint32_t type;
    uint32_t count;
    uint32_t base_register;
    uint32_t space;
    uint32_t flags;
    uint32_t offset;
};

struct descriptor_table {
    struct derived range_count;
    struct derived ranges_offset;
    LIST_OF(struct descriptor_range) ranges;
};

struct root_parameter {
    struct place place;
    uint32_t type;
    uint32_t visibility;
    struct derived payload_offset;
    /* The type says which of these counts. An unknown type has none. */
    struct root_constants constants;
    struct root_descriptor descriptor;
    struct descriptor_table table;
};

/* The three LOD values are the bits of floats. */
struct static_sampler {
    struct place place;
    uint32_t filter;
    uint32_t address_u;
    uint32_t address_v;
    uint32_t address_w;
    uint32_t lod_bias;
    uint32_t max_anisotropy;
    uint32_t comparison;
    uint32_t border_color;
    uint32_t min_lod;
    uint32_t max_lod;
    uint32_t shader_register;
    uint32_t space;
    uint32_t visibility;
    uint32_t flags;
};

struct root_signature {
    struct place place;
    uint32_t version;
    uint32_t flags;
    struct derived parameter_count;
    struct derived parameters_offset;
    struct derived sampler_count;
    struct derived samplers_offset;
    LIST_OF(struct root_parameter) parameters;
    LIST_OF(struct static_sampler) samplers;
    /* The `HLSL` key, only while a document is read: it is then compiled into the above. */
    struct located_text hlsl;
};

/* Their default values are HLSL's defaults: see record_set_defaults(). */
extern const struct record root_constants_record;
extern const struct record root_descriptor_record;
extern const struct record descriptor_range_record;
extern const struct record root_parameter_record;
extern const struct record static_sampler_record;
extern const struct record root_signature_record;

/* Reads the serialized form, which is the data of an RTS0 part, into a zeroed model. */
void root_signature_decode(struct cursor *data, struct root_signature *signature);
/* Appends that form to an empty buffer, and settles the model's counts and offsets. */
void root_signature_encode(struct diagnostics *diagnostics, struct root_signature *signature,
                           struct buffer *out);

/*
 * Converts as D3D12 does: a later version spells out the flags that 1.0 implies, and an earlier one
 * drops flags. Each loss is a warning, or an error if it changes what a shader computes. The
 * signature must obey D3D12's rules. False after an error.
 */
bool version_convert(struct diagnostics *diagnostics, struct root_signature *signature,
                     uint32_t version);

/*
 * D3D12's rules are checked on the bytes that a document builds, in which forced values count. This
 * gives the signature that was decoded from those bytes the document's lines, for messages.
 * `holder` is the map that has the RootSignature key.
 */
void root_signature_locate(struct arena *arena, struct root_signature *model,
                           const struct node *holder);

#endif
