/*
 * A DXIL module in memory: LLVM 3.7's IR, as the bitcode reader and the assembler make it and as
 * the bitcode writer and the printer take it.
 *
 * Things refer to each other by their 32-bit index in a list of the module. Item 0 of each such
 * list is a blank, so that 0 means "none". Lists move as they grow: a pointer to an item lasts only
 * until the next item of its kind is made.
 *
 * Equal types, constants, attributes and metadata strings are made once, so they are equal exactly
 * when their indexes are. The order of those lists means nothing; the writer derives its own.
 */
#ifndef DXCY_CODE_DXIL_MODEL_MODULE_H
#define DXCY_CODE_DXIL_MODEL_MODULE_H

#include "base/buffer.h"
#include "base/dictionary.h"
#include "code/dxil/model/body.h"
#include "code/dxil/model/constants.h"
#include "code/dxil/model/metadata.h"
#include "text/scanner.h"

/* An attribute of a function, call, parameter or result, such as `nounwind`. */
struct dxil_attribute {
    /* A code of dxil_attribute_words, or 0 for a string attribute: "key" or "key"="value". */
    uint32_t code;
    /* If dxil_attribute_has_number(). An alignment is in bytes here. */
    uint64_t number;
    struct span key;
    struct span value;
};

/* The attributes of one function, parameter or result, in the order that they are printed in. */
struct dxil_attribute_set {
    const struct dxil_attribute *items;
    size_t count;
};

/* Parameters have the slots from 1 on. */
#define DXIL_SLOT_RESULT UINT32_C(0)
#define DXIL_SLOT_FUNCTION UINT32_MAX

struct dxil_attribute_group {
    uint32_t slot;
    dxil_attribute_set_id set;
};

/* All attributes of a function or call, by rising slot. No set in it is empty. */
struct dxil_attribute_list {
    const struct dxil_attribute_group *groups;
    size_t count;
};

/* Sorts the attributes in place, drops repeated ones and copies the rest. No attributes give 0. */
dxil_attribute_set_id dxil_attribute_set(struct dxil_module *module,
                                         struct dxil_attribute *attributes, size_t count);
/* The same for groups, whose slots must differ. It drops those whose set is 0. */
dxil_attribute_list_id dxil_attribute_list(struct dxil_module *module,
                                           struct dxil_attribute_group *groups, size_t count);

dxil_attribute_set_id dxil_attributes_at(const struct dxil_module *module,
                                         dxil_attribute_list_id list, uint32_t slot);

enum {
    DXIL_INTERNAL_LINKAGE = 3
};

/* A variable or a function. Keywords are stored as their codes in vocabulary.h. */
struct dxil_global {
    /* Empty if it has none, and is printed as @0, @1... */
    struct span name;
    /* A pointer, to the function type for a function. It holds the address space. */
    dxil_type_id type;
    uint8_t linkage;
    uint8_t visibility;
    uint8_t dll_storage;
    /* See dxil_alignment_bytes(). */
    uint8_t alignment;
    bool unnamed_addr;
    /* Empty for none. */
    struct span section;
    /* An index of `comdats`. */
    uint32_t comdat;
    /* Of its name, as for an instruction. That is its first use if the text does not declare it. */
    uint32_t source_at;

    /* Of a variable. */
    bool is_constant;
    bool externally_initialized;
    uint8_t thread_local_mode;
    dxil_value initializer;

    /* Of a function. A declaration has no body. */
    uint16_t convention;
    dxil_attribute_list_id attributes;
    struct dxil_body *body;
};

struct dxil_comdat {
    struct span name;
    uint8_t selection;
};

struct dxil_module {
    struct arena *arena;
    struct span data_layout;
    struct span triple;
    /* Of the triple's string, as for an instruction. */
    uint32_t triple_at;

    /* In any order, so that the assembler can make one where it is first used. */
    LIST_OF(struct dxil_global) globals;
    /* Indexes of `globals`, in the order of their definitions. These three have no blank item. */
    LIST_OF(uint32_t) variables;
    LIST_OF(uint32_t) functions;
    LIST_OF(struct dxil_named_metadata) named_metadata;
    LIST_OF(struct dxil_comdat) comdats;

    /* Only the constructors add to these. */
    LIST_OF(struct dxil_type) types;
    LIST_OF(struct dxil_constant) constants;
    LIST_OF(struct dxil_attribute_set) attribute_sets;
    LIST_OF(struct dxil_attribute_list) attribute_lists;
    LIST_OF(struct dxil_metadata) metadata;
    LIST_OF(struct dxil_attachment) attachments;
    /* Of arguments, blocks and instructions. */
    LIST_OF(struct span) names;

    /* The `kinds` hint: the names of attachments, used or not. Kind 0 is `dbg`, and no blank. */
    LIST_OF(struct span) kinds;
    /* The `constants unsorted` hint: constants are written in the order of their first use. */
    bool constants_unsorted;
    struct dxil_orders orders;

    /* The size of the bitcode that the module was read from, which bounds its text. Else 0. */
    size_t bitcode_size;
    /* The text that the module was parsed from. Else all zeros. */
    struct located_text source;

    /* For dxil_intern(): the index of each thing by its key, and room to put a key together. */
    struct dictionary interned;
    struct buffer key;
    /* The indexes of `kinds`, and of the strings among `metadata`. */
    struct dictionary kind_index, strings;
};

/* An empty module, with the types that have fixed indexes and LLVM's fixed attachment kinds. */
struct dxil_module *dxil_module_new(struct arena *arena);

/* The bytes of an array, to compare or copy. */
#define DXIL_BYTES(items, count)                                                                   \
    ((struct span){ (const uint8_t *)(items), (count) * sizeof *(items) })

/* What is made only once. The family takes three bits of a key, so `head[0]` has only 61. */
enum dxil_family {
    DXIL_TYPES,
    DXIL_CONSTANTS,
    DXIL_ATTRIBUTE_SETS,
    DXIL_ATTRIBUTE_LISTS,
    DXIL_WRAPPED_VALUES,
    DXIL_LOCATIONS,
    DXIL_MERGED_NODES,
};

/*
 * The index of the thing that has this `head` and these `contents`. If there is none yet it is
 * `next`, and the caller adds that item. `contents` then points at a copy that lasts.
 */
uint32_t dxil_intern(struct dxil_module *module, enum dxil_family family, const uint64_t head[2],
                     struct span *contents, size_t next);

/* Adds a zeroed global and gives its index. The caller lists it in `variables` or `functions`. */
uint32_t dxil_add_global(struct dxil_module *module);
/* The index of a new item of `names`. Like all text that a module is given, it is not copied. */
uint32_t dxil_add_name(struct dxil_module *module, struct span name);

/* The type that a pointer, or a vector of pointers, points at. */
dxil_type_id dxil_pointee_of(const struct dxil_module *module, const struct dxil_body *body,
                             dxil_value pointer);
/* The name of a global, argument, block or instruction. Empty if it has none. */
struct span dxil_name_of(const struct dxil_module *module, const struct dxil_body *body,
                         dxil_value value);

/* Orders names bytewise, like strcmp(). */
int dxil_compare_names(struct span a, struct span b);

static inline const struct dxil_type *dxil_type(const struct dxil_module *module, dxil_type_id id)
{
    return &module->types.items[id];
}

/* The element of a vector, or else the type itself. */
static inline const struct dxil_type *dxil_scalar_type(const struct dxil_module *module,
                                                       dxil_type_id type)
{
    const struct dxil_type *const whole = dxil_type(module, type);
    return whole->kind == DXIL_TYPE_VECTOR ? dxil_type(module, whole->element) : whole;
}

/* `body` is the function that the value is used in, or NULL outside any. */
static inline dxil_type_id dxil_type_of(const struct dxil_module *module,
                                        const struct dxil_body *body, dxil_value value)
{
    const uint32_t index = dxil_index_of(value);
    switch (dxil_kind_of(value)) {
    case DXIL_VALUE_GLOBAL:
        return module->globals.items[index].type;
    case DXIL_VALUE_CONSTANT:
        return module->constants.items[index].type;
    case DXIL_VALUE_METADATA:
        return DXIL_METADATA;
    case DXIL_VALUE_ARGUMENT:
        return body ? body->arguments.items[index].type : 0;
    case DXIL_VALUE_INSTRUCTION:
        return body ? body->instructions.items[index].type : 0;
    case DXIL_VALUE_BLOCK:
        return DXIL_LABEL;
    default:
        return 0;
    }
}

/* By its position among the definitions. */
static inline const struct dxil_global *dxil_variable(const struct dxil_module *module, size_t at)
{
    return &module->globals.items[module->variables.items[at]];
}

static inline const struct dxil_global *dxil_function(const struct dxil_module *module, size_t at)
{
    return &module->globals.items[module->functions.items[at]];
}

/* NULL if the value is no global. */
static inline const struct dxil_global *dxil_as_global(const struct dxil_module *module,
                                                       dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_GLOBAL ? &module->globals.items[dxil_index_of(value)]
                                                    : NULL;
}

static inline bool dxil_is_function(const struct dxil_module *module,
                                    const struct dxil_global *global)
{
    return dxil_type(module, dxil_type(module, global->type)->element)->kind == DXIL_TYPE_FUNCTION;
}

/* Whether a variable is one that HLSL calls static or groupshared. */
static inline bool dxil_is_own_variable(const struct dxil_module *module,
                                        const struct dxil_global *variable)
{
    const uint64_t space = dxil_type(module, variable->type)->size;
    return space == DXIL_GROUP_SHARED_SPACE ||
           (space == 0 && variable->linkage == DXIL_INTERNAL_LINKAGE);
}

/* NULL if the value is no constant, or is a global. */
static inline const struct dxil_constant *dxil_as_constant(const struct dxil_module *module,
                                                           dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_CONSTANT
               ? &module->constants.items[dxil_index_of(value)]
               : NULL;
}

/* Item 0 is of the kind DXIL_METADATA_NULL. */
static inline const struct dxil_metadata *dxil_metadata(const struct dxil_module *module,
                                                        dxil_metadata_id id)
{
    return &module->metadata.items[id];
}

/* Empty if the metadata is no string. */
static inline struct span dxil_string_of(const struct dxil_module *module, dxil_metadata_id id)
{
    const struct dxil_metadata *const metadata = dxil_metadata(module, id);
    return metadata->kind == DXIL_METADATA_STRING ? metadata->string : (struct span){ NULL, 0 };
}

/* The first of a run of attachments, which ends at one whose `node` is 0. */
static inline const struct dxil_attachment *dxil_attached(const struct dxil_module *module,
                                                          dxil_attachments_id id)
{
    return &module->attachments.items[id];
}

#endif
