/* The shaders of one pipeline, taken together. dxclint(1) lists the rules under PIPELINES. */
#ifndef DXCY_LINT_PIPELINE_PIPELINE_H
#define DXCY_LINT_PIPELINE_PIPELINE_H

#include "lint/lint.h"
#include "reflect/view.h"

struct pipeline_stage {
    /* A finding on two stages goes to the later one. */
    struct verdict verdict;
    struct lint_subject subject;
    /* What messages call it, as in "shaders.h (array g_vs)". It is safe for a terminal. */
    const char *label;
    /* False for a container that has only a root signature, for example. */
    bool is_shader;
    /* From runtime_view_of(). */
    struct shader_view view;
};

struct pipeline {
    struct arena *arena;
    /* At least one, in any order. */
    LIST_OF(struct pipeline_stage) stages;
    /* Ends the message on a file that holds the shaders of several pipelines. */
    const char *how_to_choose;
};

/*
 * Checks that the stages go together, and that one root signature covers them all: `given` or, if
 * that is NULL, the one that they embed. It takes the place of lint_shader() for each of them.
 */
void lint_pipeline(struct pipeline *pipeline, const struct root_signature *given);

/*
 * Fills in a signature that has only its version, so that it covers all the shaders. They need not
 * make one pipeline. False after an error.
 */
bool pipeline_generate_signature(struct diagnostics *diagnostics, const struct pipeline *pipeline,
                                 struct root_signature *signature);

/* The rest is for the files of this folder. */

/* Checks the inputs of `reader` against the outputs of the stage before it. */
void check_linkage(const struct pipeline_stage *writer, struct pipeline_stage *reader);
/* False if both stages tell their property, and disagree. */
bool check_agreement(const struct pipeline_stage *writer, enum view_property written,
                     struct pipeline_stage *reader, enum view_property read);
/* Whether it is a vertex shader that reads what an input layout provides. */
bool needs_input_layout(const struct shader_view *view);
/* Whether its container has a root signature and no shader. */
bool is_signature_alone(const struct pipeline_stage *stage);
/* For findings on the container as a whole. */
struct findings *findings_of(struct pipeline_stage *stage);
/* As in "vertex". */
const char *stage_word(enum shader_kind stage);
/* As in "the vertex shader in vs.cso". */
const char *stage_title(struct arena *arena, const struct pipeline_stage *stage);

#endif
