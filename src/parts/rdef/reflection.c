#include "d3d/shader_kind.h"
#include "parts/rdef/wire.h"
#include "text/text.h"
#include "tree/scalar.h"

#include <inttypes.h>

/* Each stage has four shader models. The stages are in the order of enum shader_kind. */
static const struct names profile_names = NAMES(
    PROFILE_NAMES("ps", 0xFFFF, 8), PROFILE_NAMES("vs", 0xFFFE, 8), PROFILE_NAMES("gs", 0x4753, 8),
    PROFILE_NAMES("hs", 0x4853, 8), PROFILE_NAMES("ds", 0x4453, 8), PROFILE_NAMES("cs", 0x4353, 8),
    PROFILE_NAMES("lib", 0x4C46, 8));

static const struct names format_names =
    NAMES({ "SM4", FORMAT_SM4 }, { "SM5", FORMAT_SM5 }, { "SM5_1", FORMAT_SM5_1 });

static const struct names compile_flag_names = NAMES(
    { "Debug", 0x1 }, { "SkipValidation", 0x2 }, { "SkipOptimization", 0x4 },
    { "PackMatrixRowMajor", 0x8 }, { "PackMatrixColumnMajor", 0x10 }, { "PartialPrecision", 0x20 },
    { "ForceVSSoftwareNoOpt", 0x40 }, { "ForcePSSoftwareNoOpt", 0x80 }, { "NoPreshader", 0x100 },
    { "AvoidFlowControl", 0x200 }, { "PreferFlowControl", 0x400 }, { "EnableStrictness", 0x800 },
    { "EnableBackwardsCompatibility", 0x1000 }, { "IEEEStrictness", 0x2000 },
    { "OptimizationLevel0", 0x4000 }, { "OptimizationLevel3", 0x8000 },
    { "WarningsAreErrors", 0x40000 }, { "ResourcesMayAlias", 0x80000 },
    { "EnableUnboundedDescriptorTables", 0x100000 }, { "AllResourcesBound", 0x200000 },
    { "DebugNameForSource", 0x400000 }, { "DebugNameForBinary", 0x800000 });

#define INPUT_PREFIXES "SIT_UAV", "SIT"
static const struct names input_type_names = PREFIXED_NAMES(
    INPUT_PREFIXES, { "CBuffer", INPUT_CBUFFER }, { "TBuffer", INPUT_TBUFFER },
    { "Texture", INPUT_TEXTURE }, { "Sampler", INPUT_SAMPLER }, { "RWTyped", INPUT_RW_TYPED },
    { "Structured", INPUT_STRUCTURED }, { "RWStructured", INPUT_RW_STRUCTURED },
    { "ByteAddress", INPUT_BYTE_ADDRESS }, { "RWByteAddress", INPUT_RW_BYTE_ADDRESS },
    { "AppendStructured", INPUT_APPEND_STRUCTURED },
    { "ConsumeStructured", INPUT_CONSUME_STRUCTURED },
    { "RWStructuredWithCounter", INPUT_RW_STRUCTURED_WITH_COUNTER },
    { "RTAccelerationStructure", INPUT_ACCELERATION_STRUCTURE },
    { "FeedbackTexture", INPUT_FEEDBACK_TEXTURE });

static const struct names dimension_names = PREFIXED_NAMES(
    "SRV_DIMENSION", { "Unknown", 0 }, { "Buffer", 1 }, { "Texture1D", 2 }, { "Texture1DArray", 3 },
    { "Texture2D", 4 }, { "Texture2DArray", 5 }, { "Texture2DMS", 6 }, { "Texture2DMSArray", 7 },
    { "Texture3D", 8 }, { "TextureCube", 9 }, { "TextureCubeArray", 10 }, { "BufferEx", 11 });

static const struct names return_type_names =
    PREFIXED_NAMES("RETURN_TYPE", { "UNorm", 1 }, { "SNorm", 2 }, { "SInt", 3 }, { "UInt", 4 },
                   { "Float", 5 }, { "Mixed", 6 }, { "Double", 7 }, { "Continued", 8 });

static const struct names binding_flag_names =
    NAMES({ "UserPacked", 0x1 }, { "ComparisonSampler", 0x2 }, { "Unused", 0x10 });

static const struct names variable_flag_names =
    NAMES({ "UserPacked", 0x1 }, { "Used", 0x2 }, { "InterfacePointer", 0x4 },
          { "InterfaceParameter", 0x8 });

static const struct names buffer_kind_names =
    PREFIXED_NAMES("CT", { "CBuffer", 0 }, { "TBuffer", 1 }, { "InterfacePointers", 2 },
                   { "ResourceBindInfo", BUFFER_OF_ELEMENT });

static const struct names buffer_flag_names = NAMES({ "UserPacked", 0x1 });

static bool is_typed(const void *model)
{
    const struct reflection_binding *const binding = model;
    return binding->type == INPUT_TEXTURE || binding->type == INPUT_RW_TYPED;
}

static bool is_untyped(const void *model)
{
    return !is_typed(model);
}

static const struct field binding_fields[] = {
    { "Name", AS_STRING(struct reflection_binding, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct reflection_binding, name_at), WIRE(0, 4) },
    { "Type", AS_ENUM(struct reflection_binding, type, input_type_names), WIRE(4, 4),
      .required = true },
    { "Register", AS_NUMBER(struct reflection_binding, first_register), WIRE(20, 4),
      .required = true },
    { "Count", AS_NUMBER(struct reflection_binding, count), WIRE(24, 4), .default_value = 1,
      .quiet = true },
    { "Space", AS_NUMBER(struct reflection_binding, space), WIRE(32, 4), .quiet = true },
    { "RangeID", AS_NUMBER(struct reflection_binding, range_id), WIRE(36, 4), .quiet = true },
    { "Dimension", AS_ENUM(struct reflection_binding, dimension, dimension_names), WIRE(12, 4),
      .quiet = true },
    { "ReturnType", AS_ENUM(struct reflection_binding, return_type, return_type_names), WIRE(8, 4),
      .quiet = true },
    { "Components", AS_NUMBER(struct reflection_binding, components), .default_value = 1,
      .quiet = true },
    { "Samples", AS_NUMBER(struct reflection_binding, samples), WIRE(16, 4), .when = is_typed,
      .only_for = "a Texture or RWTyped binding", .default_value = UINT32_MAX, .quiet = true },
    { "Stride", AS_NUMBER(struct reflection_binding, stride), WIRE(16, 4), .when = is_untyped,
      .only_for = "a binding that is neither Texture nor RWTyped", .quiet = true },
    { "OtherFlags", AS_FLAGS(struct reflection_binding, flags, binding_flag_names), WIRE(28, 4) },
    { NULL, AS_PLACE(struct reflection_binding, place) },
};

static void check_binding(struct mapper *mapper, void *model)
{
    const struct reflection_binding *const binding = model;
    if (binding->components - 1 > COMPONENTS_MASK)
        report_error(mapper->diagnostics, binding->place,
                     "Components is %" PRIu32 ", but must be 1 to 4", binding->components);
}

static const struct record binding_record = { "a binding",
                                              RECORD_OF(struct reflection_binding, binding_fields),
                                              .check = check_binding };

/* The mapper accepts negative numbers only for a field that has a name for -1. */
static const struct names signed_names = NAMES({ "-1", UINT32_MAX });

#define DEFAULT_OF(...)                                                                            \
    "Default", .flow = true, .quiet = true,                                                        \
               AS_LIST(struct reflection_variable, default_words, __VA_ARGS__)

static const struct field default_forms[] = {
    [NUMBERS_OTHER] = { DEFAULT_OF(.kind = FIELD_NUMBER, .hex = true) },
    [NUMBERS_FLOAT] = { DEFAULT_OF(.kind = FIELD_FLOAT) },
    [NUMBERS_SIGNED] = { DEFAULT_OF(.kind = FIELD_NUMBER, .names = &signed_names) },
    [NUMBERS_UNSIGNED] = { DEFAULT_OF(.kind = FIELD_NUMBER) },
};

/* Elsewhere 4.0 means the integer 4, which a shader would read from this word as 5.6e-45. */
static bool refuse_floats(struct mapper *mapper, const struct node *list)
{
    for (size_t i = 0; list->kind == NODE_LIST && i < list->list.count; i++) {
        const struct node *const item = list->list.items[i];
        uint64_t whole = 0;
        uint32_t bits = 0;
        if (item->kind != NODE_TEXT || parse_unsigned(item->text, &whole) != NUMBER_MALFORMED ||
            scalar_read_float(mapper->arena, item->text, &bits) != NUMBER_OK || bits == 0)
            continue;
        report_error(
            mapper->diagnostics, item->place,
            "the Default of a structure or a double is a list of raw 32-bit words, so '%s' "
            "is ambiguous; write an integer with no point, or 0x%08" PRIX32 " for that float",
            text_excerpt(mapper->arena, item->text), bits);
        return true;
    }
    return false;
}

static void read_default(struct mapper *mapper, const struct field *field, const struct node *node,
                         void *value)
{
    struct reflection_variable *const variable = value;
    /* A missing Type has been reported already, and without it the numbers cannot be read. */
    if (!variable->type)
        return;
    const enum number_kind kind = type_number_kind(variable->type);
    if (kind != NUMBERS_OTHER || !type_holds_floats(variable->type) || !refuse_floats(mapper, node))
        field_read(mapper, &default_forms[kind], field->key, node, &variable->default_words);
}

struct node *default_node(struct mapper *mapper, const struct reflection_variable *variable)
{
    const enum number_kind kind = type_number_kind(variable->type);
    struct node *const list = field_write(mapper, &default_forms[kind], &variable->default_words);
    for (size_t i = 0; kind == NUMBERS_SIGNED && i < variable->default_words.count; i++) {
        const uint32_t word = variable->default_words.items[i];
        if (word > INT32_MAX)
            list->list.items[i]->name = arena_printf(mapper->arena, "-%" PRIu32, 0 - word);
    }
    return list;
}

static struct node *write_default(struct mapper *mapper, const struct field *field,
                                  const void *value)
{
    (void)field;
    return default_node(mapper, value);
}

/* This field is handed the whole variable, because the type says whether the words are floats. */
static const struct custom default_custom = { read_default, write_default, default_forms,
                                              COUNT_OF(default_forms) };

static const struct field variable_fields[] = {
    { "Name", AS_STRING(struct reflection_variable, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct reflection_variable, name_at), WIRE(0, 4) },
    { "Offset", AS_NUMBER(struct reflection_variable, offset), WIRE(4, 4), .required = true },
    { "Size", AS_NUMBER(struct reflection_variable, size), WIRE(8, 4), .required = true },
    { "Type", AS_CUSTOM(struct reflection_variable, type, reflection_type_custom),
      .required = true },
    { NULL, AS_NUMBER(struct reflection_variable, type_at), WIRE(16, 4) },
    { "OtherFlags", AS_FLAGS(struct reflection_variable, flags, variable_flag_names), WIRE(12, 4) },
    { "Default", .kind = FIELD_CUSTOM, .size = sizeof(struct reflection_variable),
      .custom = &default_custom },
    { NULL, AS_NUMBER(struct reflection_variable, default_at), WIRE(20, 4) },
    { "FirstTexture", AS_NUMBER(struct reflection_variable, first_texture), WIRE(24, 4),
      .default_value = UINT32_MAX, .quiet = true },
    { "TextureCount", AS_NUMBER(struct reflection_variable, texture_count), WIRE(28, 4),
      .quiet = true },
    { "FirstSampler", AS_NUMBER(struct reflection_variable, first_sampler), WIRE(32, 4),
      .default_value = UINT32_MAX, .quiet = true },
    { "SamplerCount", AS_NUMBER(struct reflection_variable, sampler_count), WIRE(36, 4),
      .quiet = true },
    { NULL, AS_PLACE(struct reflection_variable, place) },
};

static void check_variable(struct mapper *mapper, void *model)
{
    const struct reflection_variable *const variable = model;
    const size_t words = variable->default_words.count;
    if (words > 0 && 4 * (uint64_t)words != variable->size)
        report_error(mapper->diagnostics, variable->place,
                     "Default has %zu x 4 bytes, but Size is %" PRIu32
                     "; give a number for each word, padding included",
                     words, variable->size);
}

static void annotate_variable(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    const struct reflection_variable *const variable = model;
    map->flow = !type_is_nested(variable->type) && variable->default_words.count <= 4;
}

static const struct record variable_record = {
    "a variable", RECORD_OF(struct reflection_variable, variable_fields), .check = check_variable,
    .annotate = annotate_variable
};

static const struct field buffer_fields[] = {
    { "Name", AS_STRING(struct reflection_buffer, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct reflection_buffer, name_at), WIRE(0, 4) },
    { "Type", AS_ENUM(struct reflection_buffer, kind, buffer_kind_names), WIRE(20, 4),
      .quiet = true },
    { "Size", AS_DERIVED(struct reflection_buffer, size), WIRE(12, 4) },
    { "OtherFlags", AS_FLAGS(struct reflection_buffer, flags, buffer_flag_names), WIRE(16, 4) },
    { "Variables", AS_RECORDS(struct reflection_buffer, variables, variable_record) },
    { NULL, AS_NUMBER(struct reflection_buffer, variable_count), WIRE(4, 4) },
    { NULL, AS_NUMBER(struct reflection_buffer, variables_at), WIRE(8, 4) },
    { NULL, AS_PLACE(struct reflection_buffer, place) },
};
static const struct record buffer_record = { "a buffer",
                                             RECORD_OF(struct reflection_buffer, buffer_fields) };

static const struct field compile_flag_fields[] = {
    { "OtherFlags", .kind = FIELD_FLAGS, .size = sizeof(uint32_t), .names = &compile_flag_names,
      WIRE(0, 4) },
};
static const struct record compile_flags_record = { "the compile flags",
                                                    RECORD_OF(uint32_t, compile_flag_fields) };

static const struct names ending_names =
    NAMES({ "usual", ENDING_USUAL }, { "zeros", ENDING_ZEROS }, { "none", ENDING_NONE });

static const struct field reflection_fields[] = {
    { "Profile", AS_ENUM(struct reflection, profile, profile_names), WIRE(16, 4), .hex = true,
      .required = true },
    { "Format", AS_ENUM(struct reflection, format, format_names), .quiet = true },
    { "Creator", AS_STRING(struct reflection, creator) },
    { NULL, AS_NUMBER(struct reflection, creator_at), WIRE(24, 4) },
    { "EndPadding", AS_ENUM(struct reflection, ending, ending_names), .quiet = true },
    { "CompileFlags", AS_RECORD(struct reflection, compile_flags, compile_flags_record),
      WIRE(20, 4), .flow = true },
    { "InterfaceSlots", AS_NUMBER(struct reflection, interface_slots), WIRE(56, 4), .quiet = true },
    { "NumBindings", AS_DERIVED(struct reflection, binding_count), WIRE(8, 4) },
    { "BindingsOffset", AS_DERIVED(struct reflection, bindings_offset), WIRE(12, 4) },
    { "Bindings", AS_ROWS(struct reflection, bindings, binding_record), .quiet = true },
    { "NumBuffers", AS_DERIVED(struct reflection, buffer_count), WIRE(0, 4) },
    { "BuffersOffset", AS_DERIVED(struct reflection, buffers_offset), WIRE(4, 4) },
    { "Buffers", AS_RECORDS(struct reflection, buffers, buffer_record), .quiet = true },
    { NULL, AS_PLACE(struct reflection, place) },
};

static void check_reflection(struct mapper *mapper, void *model)
{
    const struct reflection *const reflection = model;
    if (reflection->format >= FORMAT_COUNT)
        report_error(mapper->diagnostics, reflection->place,
                     "Format is %d, but must be SM4, SM5 or SM5_1", reflection->format);
    if (reflection->ending > ENDING_NONE)
        report_error(mapper->diagnostics, reflection->place,
                     "EndPadding is %d, but must be usual, zeros or none", reflection->ending);
}

static const struct record reflection_record = { "reflection data",
                                                 RECORD_OF(struct reflection, reflection_fields),
                                                 .check = check_reflection };

const struct record *const reflection_records[RECORD_COUNT] = {
    &reflection_record, &buffer_record,          &binding_record,
    &variable_record,   &reflection_type_record, &reflection_member_record,
};

const struct record_sizes reflection_sizes[FORMAT_COUNT] = {
    [FORMAT_SM4] = { NULL, { REFLECTION_TAG_AT, 24, 32, 24, 16, 12 } },
    [FORMAT_SM5] = { "RD11", { 60, 24, 32, 40, 36, 12 } },
    [FORMAT_SM5_1] = { "\x13\x13\x44\x25", { 60, 24, 40, 40, 36, 12 } },
};

enum shader_kind reflection_stage(const struct reflection *reflection)
{
    for (enum shader_kind kind = SHADER_PIXEL; kind <= SHADER_LIBRARY; kind++)
        if (reflection->profile >> 16 == profile_names.items[4 * (size_t)kind].value >> 16)
            return kind;
    return SHADER_INVALID;
}

enum reflection_format reflection_usual_format(const struct reflection *reflection)
{
    const uint32_t model = reflection->profile & 0xFFFF;
    if (model >= 0x501)
        return FORMAT_SM5_1;
    return model == 0x500 || reflection_stage(reflection) == SHADER_LIBRARY ? FORMAT_SM5
                                                                            : FORMAT_SM4;
}

const struct part_kind reflection_part = {
    BODY("Reflection", struct reflection, reflection_record),
    .names = "RDEF",
    .layouts = { LAYOUT_FXC, LAYOUT_DXC },
    .decode = reflection_decode,
    .encode = reflection_encode,
};
