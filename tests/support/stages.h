/* Stages for tests of pipelines, as documents with no code. */
#ifndef DXCY_TESTS_STAGES_H
#define DXCY_TESTS_STAGES_H

#include "lint.h"

/* `info` is further keys of PSV0, each with a comma after it. */
#define STAGE(stage, info, inputs, outputs)                                                        \
    "Parts:\n- { Name: PSV0, PSVInfo: { Version: 1, " info " ShaderStage: " stage                  \
    " } }\n" IO_SIGNATURE("ISG1", inputs) IO_SIGNATURE("OSG1", outputs)
#define POSITION ROW("SV_Position", "0", "15", "SystemValue: Position")

/* Gives the test's context these stages, called "a", "b" and so on. The list ends with NULL. */
static inline void give_stages(const char *const *documents)
{
    dxcy_add_stage(test_context(), NULL, NULL, 0);
    for (int i = 0; documents[i]; i++)
        ck_assert_int_eq(dxcy_add_stage(test_context(), format("%c", 'a' + i), documents[i],
                                        strlen(documents[i])),
                         DXCY_OK);
}

#endif
