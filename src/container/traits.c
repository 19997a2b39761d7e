#include "container/traits.h"

enum {
    RUNTIME = TRAIT_READ_BY_RUNTIME,
    LLVM = TRAIT_KNOWN_TO_LLVM,
    SHADER = TRAIT_IN_DXIL_SHADER,
    LIBRARY = TRAIT_IN_DXIL_LIBRARY,
    SHADER_NEEDS = SHADER | TRAIT_NEEDED_BY_DXIL_SHADER,
    LIBRARY_NEEDS = LIBRARY | TRAIT_NEEDED_BY_DXIL_LIBRARY,
    OF_DXIL = TRAIT_DESCRIBES_DXIL,
    DEBUG_INFO = TRAIT_DEBUG | TRAIT_VARIES_BY_BUILD,
    BUILD_RECORD = TRAIT_VARIES_BY_BUILD | TRAIT_IN_PDB,
};

struct known_part {
    const char *name;
    unsigned traits;
    const char *purpose;
};

static const struct known_part known_parts[] = {
    { "Aon9", TRAIT_MAY_REPEAT, "shader model 2 code for feature level 9" },
    { "CLI4", 0, "an effect expression's literals" },
    { "CTAB", 0, "an effect expression's constant table" },
    { "DXIL", RUNTIME | TRAIT_CODE | LLVM | SHADER | LIBRARY },
    { "FX10", 0, "a compiled effect" },
    { "FXLC", 0, "an effect expression's code" },
    { "HASH", BUILD_RECORD | LLVM | TRAIT_LLVM_OMITS_ZEROS | SHADER | LIBRARY },
    { "IFCE", 0, "class linkage: types, instances and interface slots" },
    { "ILDB", DEBUG_INFO | TRAIT_CODE | TRAIT_IN_PDB | SHADER | LIBRARY | OF_DXIL },
    { "ILDN", DEBUG_INFO | TRAIT_IN_PDB | SHADER | LIBRARY },
    { "ISG1", RUNTIME | LLVM | SHADER_NEEDS },
    { "ISGN", RUNTIME },
    { "LFS0", 0, "a library function's parameters" },
    { "LIBF", TRAIT_MAY_REPEAT },
    { "LIBH", 0, "a library's creator and list of functions" },
    { "OSG1", RUNTIME | LLVM | SHADER_NEEDS },
    { "OSG5", RUNTIME },
    { "OSGN", RUNTIME },
    { "PCSG", RUNTIME },
    { "PDBI", DEBUG_INFO | TRAIT_IN_PDB, "DXC's compressed debug records" },
    { "PRIV", TRAIT_PRIVATE | TRAIT_IN_PDB | SHADER | LIBRARY },
    { "PSG1", RUNTIME | LLVM | SHADER },
    { "PSV0", RUNTIME | LLVM | SHADER_NEEDS | OF_DXIL },
    { "RDAT", RUNTIME | LIBRARY_NEEDS | OF_DXIL },
    { "RDEF", TRAIT_REFLECTION | SHADER | LIBRARY },
    { "RTS0", TRAIT_ROOT_SIGNATURE | LLVM | SHADER },
    { "SDBG", DEBUG_INFO, "fxc's older debug information" },
    { "SFI0", RUNTIME | LLVM | TRAIT_LLVM_OMITS_ZEROS | SHADER_NEEDS | LIBRARY },
    { "SHDR", RUNTIME | TRAIT_CODE },
    { "SHEX", RUNTIME | TRAIT_CODE },
    { "SPDB", DEBUG_INFO, "fxc's debug information, a PDB file" },
    { "SRCI", DEBUG_INFO | TRAIT_IN_PDB | OF_DXIL },
    { "STAT", TRAIT_REFLECTION | BUILD_RECORD | SHADER | LIBRARY },
    { "VERS", BUILD_RECORD | LIBRARY | OF_DXIL },
    { "XNAP", 0, "an XNA pre-pass shader" },
    { "XNAS", 0, "an XNA shader" },
};

static const struct known_part *find(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(known_parts); i++)
        if (span_is(name, known_parts[i].name))
            return &known_parts[i];
    return NULL;
}

bool part_is_known(struct span name)
{
    return find(name) != NULL;
}

bool part_has_trait(struct span name, unsigned traits)
{
    const struct known_part *const part = find(name);
    return part && (part->traits & traits);
}

const char *part_with_trait(unsigned traits, size_t *position)
{
    while (*position < COUNT_OF(known_parts)) {
        const struct known_part *const part = &known_parts[(*position)++];
        if (part->traits & traits)
            return part->name;
    }
    return NULL;
}

const char *part_purpose(struct span name)
{
    const struct known_part *const part = find(name);
    return part ? part->purpose : NULL;
}
