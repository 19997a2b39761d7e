#include "container/traits.h"

enum {
    RUNTIME = TRAIT_READ_BY_RUNTIME,
    LLVM = TRAIT_KNOWN_TO_LLVM,
    WITH_DXIL = TRAIT_ALLOWED_WITH_DXIL,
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
    { "DXIL", RUNTIME | TRAIT_CODE | LLVM | WITH_DXIL },
    { "FX10", 0, "a compiled effect" },
    { "FXLC", 0, "an effect expression's code" },
    { "HASH", BUILD_RECORD | LLVM | TRAIT_LLVM_OMITS_ZEROS | WITH_DXIL },
    { "IFCE", 0, "class linkage: types, instances and interface slots" },
    { "ILDB", DEBUG_INFO | TRAIT_CODE | TRAIT_IN_PDB | WITH_DXIL },
    { "ILDN", DEBUG_INFO | TRAIT_IN_PDB | WITH_DXIL },
    { "ISG1", RUNTIME | LLVM | WITH_DXIL },
    { "ISGN", RUNTIME },
    { "LFS0", 0, "a library function's parameters" },
    { "LIBF", TRAIT_MAY_REPEAT },
    { "LIBH", 0, "a library's creator and list of functions" },
    { "OSG1", RUNTIME | LLVM | WITH_DXIL },
    { "OSG5", RUNTIME },
    { "OSGN", RUNTIME },
    { "PCSG", RUNTIME },
    { "PDBI", DEBUG_INFO | TRAIT_IN_PDB, "DXC's compressed debug records" },
    { "PRIV", TRAIT_PRIVATE | TRAIT_IN_PDB | WITH_DXIL },
    { "PSG1", RUNTIME | LLVM | WITH_DXIL },
    { "PSV0", RUNTIME | LLVM | WITH_DXIL },
    { "RDAT", RUNTIME | WITH_DXIL },
    { "RDEF", TRAIT_REFLECTION | WITH_DXIL },
    { "RTS0", TRAIT_ROOT_SIGNATURE | LLVM | WITH_DXIL },
    { "SDBG", DEBUG_INFO, "fxc's older debug information" },
    { "SFI0", RUNTIME | LLVM | TRAIT_LLVM_OMITS_ZEROS | WITH_DXIL },
    { "SHDR", RUNTIME | TRAIT_CODE },
    { "SHEX", RUNTIME | TRAIT_CODE },
    { "SPDB", DEBUG_INFO, "fxc's debug information, a PDB file" },
    { "SRCI", DEBUG_INFO | TRAIT_IN_PDB | WITH_DXIL },
    { "STAT", TRAIT_REFLECTION | BUILD_RECORD | WITH_DXIL },
    { "VERS", BUILD_RECORD | WITH_DXIL },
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

const char *part_purpose(struct span name)
{
    const struct known_part *const part = find(name);
    return part ? part->purpose : NULL;
}
