/* Any text as Direct3D 9's assembly. The lint looks at it only beside model 4 code. */
#include "assembly.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_assembly("Parts:\n- { Name: SHDR, Code: { Assembly: ps_4_0 } }\n- Name: Aon9\n  "
                   "Level9:\n    Assembly: |2",
                   (struct span){ data, size });
    return 0;
}
