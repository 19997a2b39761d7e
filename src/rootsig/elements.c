#include "rootsig/elements.h"

#define IN_PARAMETER(member) offsetof(struct root_parameter, member)
#define IN_RANGE(member) offsetof(struct descriptor_range, member)
#define IN_SAMPLER(member) offsetof(struct static_sampler, member)
#define WORDS(...) (&(const struct vocabulary){ __VA_ARGS__ })

static const struct argument root_flags[] = {
    { "flags", ARGUMENT_FLAGS, 0, &root_flag_words },
};

static const struct argument constants[] = {
    { "visibility", ARGUMENT_ENUM, IN_PARAMETER(visibility), &visibility_words },
    { "register", ARGUMENT_REGISTER, IN_PARAMETER(constants.shader_register), .required = true },
    { "space", ARGUMENT_NUMBER, IN_PARAMETER(constants.space) },
    { "num32BitConstants", ARGUMENT_NUMBER, IN_PARAMETER(constants.count), .required = true },
};

static const struct argument descriptor[] = {
    { "visibility", ARGUMENT_ENUM, IN_PARAMETER(visibility), &visibility_words },
    { "register", ARGUMENT_REGISTER, IN_PARAMETER(descriptor.shader_register), .required = true },
    { "space", ARGUMENT_NUMBER, IN_PARAMETER(descriptor.space) },
    { "flags", ARGUMENT_FLAGS, IN_PARAMETER(descriptor.flags),
      WORDS("a root descriptor's flag", &descriptor_flag_names, "") },
};

static const struct argument table[] = {
    { "visibility", ARGUMENT_ENUM, IN_PARAMETER(visibility), &visibility_words },
};

/* In metadata a range's offset comes before its flags; in RTS0 it comes after them. */
static const struct argument range[] = {
    { "numDescriptors", ARGUMENT_NUMBER, IN_RANGE(count), .all_ones = "unbounded" },
    { "register", ARGUMENT_REGISTER, IN_RANGE(base_register), .required = true },
    { "space", ARGUMENT_NUMBER, IN_RANGE(space) },
    { "offset", ARGUMENT_NUMBER, IN_RANGE(offset), .all_ones = "DESCRIPTOR_RANGE_OFFSET_APPEND" },
    { "flags", ARGUMENT_FLAGS, IN_RANGE(flags), WORDS("a range's flag", &range_flag_names, "") },
};

static const struct argument sampler[] = {
    { "filter", ARGUMENT_ENUM, IN_SAMPLER(filter), WORDS("a filter", &filter_names, "FILTER_") },
    { "addressU", ARGUMENT_ENUM, IN_SAMPLER(address_u), &address_mode_words },
    { "addressV", ARGUMENT_ENUM, IN_SAMPLER(address_v), &address_mode_words },
    { "addressW", ARGUMENT_ENUM, IN_SAMPLER(address_w), &address_mode_words },
    { "mipLODBias", ARGUMENT_FLOAT, IN_SAMPLER(lod_bias) },
    { "maxAnisotropy", ARGUMENT_NUMBER, IN_SAMPLER(max_anisotropy) },
    { "comparisonFunc", ARGUMENT_ENUM, IN_SAMPLER(comparison), &comparison_words },
    { "borderColor", ARGUMENT_ENUM, IN_SAMPLER(border_color),
      WORDS("a border colour", &border_color_names, "STATIC_BORDER_COLOR_") },
    { "minLOD", ARGUMENT_FLOAT, IN_SAMPLER(min_lod) },
    { "maxLOD", ARGUMENT_FLOAT, IN_SAMPLER(max_lod) },
    { "register", ARGUMENT_REGISTER, IN_SAMPLER(shader_register), .required = true },
    { "space", ARGUMENT_NUMBER, IN_SAMPLER(space) },
    { "visibility", ARGUMENT_ENUM, IN_SAMPLER(visibility), &visibility_words },
    { "flags", ARGUMENT_FLAGS, IN_SAMPLER(flags),
      WORDS("a static sampler's flag", &sampler_flag_names, "") },
};

#define WITH(list) list, COUNT_OF(list)

const struct element elements[] = {
    { "RootFlags", "RootFlags", ELEMENT_ROOT_FLAGS, 0, 0, WITH(root_flags) },
    { "RootConstants", "RootConstants", ELEMENT_PARAMETER, PARAMETER_CONSTANTS, 'b',
      WITH(constants) },
    { "CBV", "RootCBV", ELEMENT_PARAMETER, PARAMETER_CBV, 'b', WITH(descriptor) },
    { "SRV", "RootSRV", ELEMENT_PARAMETER, PARAMETER_SRV, 't', WITH(descriptor) },
    { "UAV", "RootUAV", ELEMENT_PARAMETER, PARAMETER_UAV, 'u', WITH(descriptor) },
    { "DescriptorTable", "DescriptorTable", ELEMENT_PARAMETER, PARAMETER_TABLE, 0, WITH(table) },
    { "StaticSampler", "StaticSampler", ELEMENT_SAMPLER, 0, 's', WITH(sampler) },
    { "CBV", "CBV", ELEMENT_RANGE, CLASS_CBV, 'b', WITH(range) },
    { "SRV", "SRV", ELEMENT_RANGE, CLASS_SRV, 't', WITH(range) },
    { "UAV", "UAV", ELEMENT_RANGE, CLASS_UAV, 'u', WITH(range) },
    { "Sampler", "Sampler", ELEMENT_RANGE, CLASS_SAMPLER, 's', WITH(range) },
    { 0 },
};

const struct element *element_of(enum element_kind kind, uint32_t type)
{
    const struct element *element = elements;
    while (element->hlsl_name && (element->kind != kind || element->type != type))
        element++;
    return element->hlsl_name ? element : NULL;
}

bool element_is_table(const struct element *element)
{
    return element->arguments == table;
}

uint32_t argument_get(const struct argument *argument, const void *model)
{
    uint32_t value = 0;
    memcpy(&value, (const uint8_t *)model + argument->offset, sizeof value);
    return value;
}

void argument_set(const struct argument *argument, void *model, uint32_t value)
{
    memcpy((uint8_t *)model + argument->offset, &value, sizeof value);
}

const struct argument *element_flags(const struct element *element)
{
    const struct argument *const last = &element->arguments[element->argument_count - 1];
    return last->kind == ARGUMENT_FLAGS ? last : NULL;
}

uint32_t element_implied_flags(const struct element *element)
{
    if (element->arguments == range)
        return DESCRIPTORS_VOLATILE | (element->type == CLASS_SAMPLER ? 0 : DATA_VOLATILE);
    return element->arguments == descriptor ? DATA_VOLATILE : 0;
}

union element_model element_new(const struct element *element, struct place place)
{
    union element_model model;
    memset(&model, 0, sizeof model);
    if (element->kind == ELEMENT_PARAMETER) {
        model.parameter.place = place;
        model.parameter.type = element->type;
    } else if (element->kind == ELEMENT_RANGE) {
        record_set_defaults(&descriptor_range_record, &model.range);
        model.range.place = place;
        model.range.type = element->type;
    } else if (element->kind == ELEMENT_SAMPLER) {
        record_set_defaults(&static_sampler_record, &model.sampler);
        model.sampler.place = place;
    }
    return model;
}

static void check_flags(const struct assembly *assembly, const struct element *element,
                        uint32_t flags, struct place place)
{
    struct diagnostics *const diagnostics = assembly->diagnostics;
    const struct vocabulary *const words = element_flags(element)->vocabulary;
    const uint32_t version = assembly->signature->version;
    const uint32_t implied = element_implied_flags(element);
    if (element->kind == ELEMENT_SAMPLER && version < ROOT_SIGNATURE_1_2 && flags != 0)
        report_error(diagnostics, place,
                     "a static sampler's flags (%s) need root signature version 1.2",
                     flags_text(diagnostics->arena, words, flags));
    else if (implied != 0 && version == ROOT_SIGNATURE_1_0 && flags != implied)
        report_error(diagnostics, place,
                     "flags %s need root signature version 1.1 or later; in 1.0 they are always %s",
                     flags_text(diagnostics->arena, words, flags),
                     flags_text(diagnostics->arena, words, implied));
}

void assembly_add(struct assembly *assembly, const struct element *element,
                  const union element_model *model, struct place place,
                  struct descriptor_table *parent)
{
    struct arena *const arena = assembly->diagnostics->arena;
    struct root_signature *const signature = assembly->signature;
    if (element_flags(element))
        check_flags(assembly, element, argument_get(element_flags(element), model), place);
    switch (element->kind) {
    case ELEMENT_ROOT_FLAGS:
        if (assembly->has_root_flags)
            report_error(assembly->diagnostics, place,
                         "RootFlags is given twice; put all the flags in one");
        assembly->has_root_flags = true;
        signature->flags = model->root_flags;
        signature->place = place;
        break;
    case ELEMENT_PARAMETER:
        *APPEND(arena, signature->parameters) = model->parameter;
        break;
    case ELEMENT_RANGE:
        *APPEND(arena, parent->ranges) = model->range;
        break;
    case ELEMENT_SAMPLER:
        *APPEND(arena, signature->samplers) = model->sampler;
        break;
    }
}
