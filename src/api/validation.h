/* The lint, as the calls that build, edit and dump use it. It is defined in lint.c. */
#ifndef DXCY_API_VALIDATION_H
#define DXCY_API_VALIDATION_H

#include "api/build.h"
#include "lint/pipeline/pipeline.h"

enum validation {
    /* For DXCY_IR and for an edit: what dxclint calls an error is refused. */
    VALIDATE_AS_LINT,
    /* For `Validate: true`: enum rule_level says how that differs. */
    VALIDATE_FOR_KEY,
};

/*
 * Lints a container that was just built or edited, and reports its errors, and the warnings about
 * its code. False after an error. With DXCY_NO_VALIDATE it does nothing.
 *
 * A finding in DXIL has its own line if the part's program holds the module that was parsed.
 */
bool validation_passes(dxcy_context *context, const struct loaded *built, enum validation cause);
/* Whether a document of this container would build with `Validate: true`. It reports nothing. */
bool validation_would_pass(struct arena *arena, const struct loaded *loaded);

/* Appends a stage for each shader of the subject. It has only its `verdict` and its `subject`. */
bool load_stages(dxcy_context *context, const struct subject *subject, struct pipeline *pipeline);
/* For `is_allowed` of struct findings, from dxcy_allow_rule(). NULL after an error. */
const bool *allowed_rules(dxcy_context *context);

#endif
