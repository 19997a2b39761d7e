/* dx.source.*: the HLSL and the options that a module with debug information was compiled from. */
#ifndef DXCY_CODE_DXIL_SHADER_EMBEDDED_HLSL_H
#define DXCY_CODE_DXIL_SHADER_EMBEDDED_HLSL_H

#include "code/dxil/shader/shader.h"

struct dxil_source_file {
    struct span name;
    struct span text;
};

struct dxil_strings {
    LIST_OF(struct span) list;
};

struct dxil_sources {
    /* Empty if there are none, also where DXC left one nameless, empty file in their place. */
    LIST_OF(struct dxil_source_file) files;
    struct span main_file_name;
    /* As in "N=2". */
    struct dxil_strings defines;
    /* The compiler's command line. */
    struct dxil_strings arguments;
    struct dxil_problem problem;
};

/* It also reads llvm.dbg.contents and its like, the names that DXC used until 2018. */
const struct dxil_sources *dxil_read_sources(struct arena *arena, const struct dxil_module *module);

#endif
