/* Any text as the assembly of shader models 4 and 5. */
#include "assembly.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_assembly("Parts:\n- { Name: ISGN, Signature: { Parameters: [ { Name: A, CompType: "
                   "UInt32, Register: 0, Mask: 3 } ] } }\n"
                   "- { Name: OSGN, Signature: { Parameters: [ { Name: B, CompType: Float32, "
                   "Register: 0, Mask: 15 } ] } }\n"
                   "- Name: SHEX\n  Code:\n    Assembly: |2",
                   (struct span){ data, size });
    return 0;
}
