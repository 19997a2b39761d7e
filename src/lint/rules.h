/* The rules that dxclint(1) describes. Users' scripts match their names, so none is renamed. */
#ifndef DXCY_LINT_RULES_H
#define DXCY_LINT_RULES_H

#include "base/diagnostics.h"

/*
 * What a broken rule means to dxclint, and to a document with `Validate: true`.
 *
 * A dump that release 2.0 printed with that key must build for ever. So the levels that refuse a
 * build are closed: a new error, also a new check that would fit an old rule's name, gets a new
 * rule of LEVEL_LATER_ERROR.
 */
enum rule_level {
    /* A warning of dxclint alone. It says nothing about the code, so a build keeps quiet. */
    LEVEL_REMARK,
    /* A warning of both. */
    LEVEL_WARNING,
    /* An error of dxclint, and a warning under `Validate`. */
    LEVEL_LATER_ERROR,
    /* Closed. A warning of dxclint, and an error under `Validate`, such as a half-made edit. */
    LEVEL_BUILD_ERROR,
    /* Closed. An error of both. */
    LEVEL_ERROR,
};

/* clang-format off */
#define RULES(X) \
    /* Containers */ \
    X(RULE_DOCUMENT_WARNING, "document-warning", LEVEL_REMARK) \
    X(RULE_DAMAGED_CONTAINER, "damaged-container", LEVEL_ERROR) \
    X(RULE_CONTAINER_VERSION, "container-version", LEVEL_ERROR) \
    X(RULE_PART_PLACEMENT, "part-placement", LEVEL_ERROR) \
    X(RULE_EXTRA_BYTES, "extra-bytes", LEVEL_REMARK) \
    X(RULE_DAMAGED_PART, "damaged-part", LEVEL_ERROR) \
    X(RULE_UNREADABLE_PART, "unreadable-part", LEVEL_REMARK) \
    X(RULE_REPEATED_PART, "repeated-part", LEVEL_REMARK) \
    X(RULE_UNKNOWN_PART, "unknown-part", LEVEL_REMARK) \
    X(RULE_STALE_HASH, "stale-hash", LEVEL_ERROR) \
    X(RULE_UNSIGNED, "unsigned", LEVEL_REMARK) \
    X(RULE_BYPASS_HASH, "bypass-hash", LEVEL_REMARK) \
    X(RULE_PREVIEW_HASH, "preview-hash", LEVEL_REMARK) \
    X(RULE_WRONG_DIGEST, "wrong-digest", LEVEL_REMARK) \
    /* Parts and code */ \
    X(RULE_MISSING_PART, "missing-part", LEVEL_ERROR) \
    X(RULE_FOREIGN_PART, "foreign-part", LEVEL_REMARK) \
    X(RULE_MISSING_BITCODE, "missing-bitcode", LEVEL_ERROR) \
    X(RULE_UNREADABLE_CODE, "unreadable-code", LEVEL_BUILD_ERROR) \
    X(RULE_STALE_HEADER, "stale-header", LEVEL_ERROR) \
    X(RULE_STALE_PART, "stale-part", LEVEL_ERROR) \
    X(RULE_PART_LAYOUT, "part-layout", LEVEL_REMARK) \
    X(RULE_STALE_REFLECTION, "stale-reflection", LEVEL_BUILD_ERROR) \
    X(RULE_STALE_DEBUG_CODE, "stale-debug-code", LEVEL_BUILD_ERROR) \
    X(RULE_STALE_LEVEL9, "stale-level9", LEVEL_ERROR) \
    X(RULE_SIGNATURE_MISMATCH, "signature-mismatch", LEVEL_ERROR) \
    X(RULE_SIGNATURE_OVERLAP, "signature-overlap", LEVEL_ERROR) \
    /* Code of both compilers */ \
    X(RULE_UNDECLARED_REGISTER, "undeclared-register", LEVEL_ERROR) \
    X(RULE_CONTROL_FLOW, "control-flow", LEVEL_ERROR) \
    X(RULE_OPERAND_CLASS, "operand-class", LEVEL_ERROR) \
    X(RULE_WRONG_STAGE, "wrong-stage", LEVEL_ERROR) \
    X(RULE_SHADER_MODEL, "shader-model", LEVEL_ERROR) \
    X(RULE_SHADER_FLAGS, "shader-flags", LEVEL_ERROR) \
    X(RULE_OVER_LIMIT, "over-limit", LEVEL_ERROR) \
    X(RULE_SUSPECT_CODE, "suspect-code", LEVEL_WARNING) \
    /* DXIL's instructions */ \
    X(RULE_UNUSED_DECLARATION, "unused-declaration", LEVEL_ERROR) \
    X(RULE_USE_BEFORE_DEFINITION, "use-before-definition", LEVEL_ERROR) \
    X(RULE_PHI_EDGES, "phi-edges", LEVEL_ERROR) \
    X(RULE_FUNCTION_SIGNATURE, "function-signature", LEVEL_ERROR) \
    X(RULE_ILLEGAL_INSTRUCTION, "illegal-instruction", LEVEL_ERROR) \
    X(RULE_ILLEGAL_TYPE, "illegal-type", LEVEL_ERROR) \
    X(RULE_UNDEFINED_VALUE, "undefined-value", LEVEL_ERROR) \
    X(RULE_MEMORY_ACCESS, "memory-access", LEVEL_ERROR) \
    X(RULE_GROUP_SHARED_SIZE, "group-shared-size", LEVEL_ERROR) \
    X(RULE_INSTRUCTION_METADATA, "instruction-metadata", LEVEL_ERROR) \
    X(RULE_WRONG_OPCODE, "wrong-opcode", LEVEL_ERROR) \
    X(RULE_WRONG_OVERLOAD, "wrong-overload", LEVEL_ERROR) \
    X(RULE_CONSTANT_ARGUMENT, "constant-argument", LEVEL_ERROR) \
    X(RULE_INVALID_HANDLE, "invalid-handle", LEVEL_ERROR) \
    X(RULE_RESOURCE_ARGUMENTS, "resource-arguments", LEVEL_ERROR) \
    X(RULE_SIGNATURE_ACCESS, "signature-access", LEVEL_ERROR) \
    X(RULE_UNWRITTEN_OUTPUT, "unwritten-output", LEVEL_ERROR) \
    X(RULE_MESH_CALLS, "mesh-calls", LEVEL_ERROR) \
    /* DXIL's metadata */ \
    X(RULE_MALFORMED_METADATA, "malformed-metadata", LEVEL_ERROR) \
    X(RULE_MODULE_TARGET, "module-target", LEVEL_ERROR) \
    X(RULE_STAGE_PROPERTY, "stage-property", LEVEL_ERROR) \
    X(RULE_RESOURCE_RECORD, "resource-record", LEVEL_ERROR) \
    X(RULE_RESOURCE_OVERLAP, "resource-overlap", LEVEL_ERROR) \
    X(RULE_SEMANTIC, "semantic", LEVEL_ERROR) \
    X(RULE_INTERPOLATION, "interpolation", LEVEL_ERROR) \
    X(RULE_SIGNATURE_PACKING, "signature-packing", LEVEL_ERROR) \
    /* fxc's code */ \
    X(RULE_BAD_DECLARATION, "bad-declaration", LEVEL_ERROR) \
    X(RULE_INTEGER_AS_FLOAT, "integer-as-float", LEVEL_WARNING) \
    X(RULE_UNWRITTEN_REGISTER, "unwritten-register", LEVEL_WARNING) \
    /* Root signatures */ \
    X(RULE_SIGNATURE_VERSION, "signature-version", LEVEL_ERROR) \
    X(RULE_DAMAGED_SIGNATURE, "damaged-signature", LEVEL_ERROR) \
    X(RULE_EMPTY_LIST_OFFSET, "empty-list-offset", LEVEL_REMARK) \
    X(RULE_ROOT_FLAGS, "root-flags", LEVEL_ERROR) \
    X(RULE_PARAMETER_TYPE, "parameter-type", LEVEL_ERROR) \
    X(RULE_RANGE_TYPE, "range-type", LEVEL_ERROR) \
    X(RULE_VISIBILITY, "visibility", LEVEL_ERROR) \
    X(RULE_RESERVED_SPACE, "reserved-space", LEVEL_ERROR) \
    X(RULE_RESERVED_REGISTER, "reserved-register", LEVEL_ERROR) \
    X(RULE_DESCRIPTOR_FLAGS, "descriptor-flags", LEVEL_ERROR) \
    X(RULE_RANGE_FLAGS, "range-flags", LEVEL_ERROR) \
    X(RULE_SWAPPED_RANGE_FIELDS, "swapped-range-fields", LEVEL_REMARK) \
    X(RULE_SAMPLER_DATA_FLAG, "sampler-data-flag", LEVEL_ERROR) \
    X(RULE_VOLATILE_STATIC_DATA, "volatile-static-data", LEVEL_ERROR) \
    X(RULE_VOLATILE_BOUNDS_CHECKS, "volatile-bounds-checks", LEVEL_ERROR) \
    X(RULE_EMPTY_RANGE, "empty-range", LEVEL_ERROR) \
    X(RULE_MIXED_TABLE, "mixed-table", LEVEL_ERROR) \
    X(RULE_REGISTER_OVERFLOW, "register-overflow", LEVEL_ERROR) \
    X(RULE_OFFSET_OVERFLOW, "offset-overflow", LEVEL_ERROR) \
    X(RULE_APPEND_AFTER_UNBOUNDED, "append-after-unbounded", LEVEL_ERROR) \
    X(RULE_APPEND_OVERFLOW, "append-overflow", LEVEL_ERROR) \
    X(RULE_REGISTER_OVERLAP, "register-overlap", LEVEL_ERROR) \
    X(RULE_FILTER, "filter", LEVEL_ERROR) \
    X(RULE_RECENT_FILTER, "recent-filter", LEVEL_REMARK) \
    X(RULE_ADDRESS_MODE, "address-mode", LEVEL_ERROR) \
    X(RULE_LOD_BIAS, "lod-bias", LEVEL_ERROR) \
    X(RULE_MAX_ANISOTROPY, "max-anisotropy", LEVEL_ERROR) \
    X(RULE_COMPARISON, "comparison", LEVEL_ERROR) \
    X(RULE_UNUSED_COMPARISON, "unused-comparison", LEVEL_REMARK) \
    X(RULE_BORDER_COLOR, "border-color", LEVEL_ERROR) \
    X(RULE_LOD_CLAMP, "lod-clamp", LEVEL_ERROR) \
    X(RULE_SAMPLER_FLAGS, "sampler-flags", LEVEL_ERROR) \
    X(RULE_UINT_BORDER_COLOR, "uint-border-color", LEVEL_REMARK) \
    X(RULE_NON_NORMALIZED_COORDINATES, "non-normalized-coordinates", LEVEL_REMARK) \
    X(RULE_SIGNATURE_SIZE, "signature-size", LEVEL_ERROR) \
    X(RULE_LOCAL_FLAG, "local-flag", LEVEL_REMARK) \
    /* Coverage */ \
    X(RULE_INVISIBLE_BINDING, "invisible-binding", LEVEL_ERROR) \
    X(RULE_MISSING_BINDING, "missing-binding", LEVEL_ERROR) \
    X(RULE_PARTIAL_BINDING, "partial-binding", LEVEL_ERROR) \
    X(RULE_ROOT_DESCRIPTOR_TYPE, "root-descriptor-type", LEVEL_ERROR) \
    X(RULE_SHORT_ROOT_CONSTANTS, "short-root-constants", LEVEL_REMARK) \
    X(RULE_DENIED_STAGE, "denied-stage", LEVEL_ERROR) \
    X(RULE_HEAP_INDEXING, "heap-indexing", LEVEL_REMARK) \
    X(RULE_COVERAGE_UNCHECKED, "coverage-unchecked", LEVEL_REMARK) \
    /* Pipelines, which no build checks */ \
    X(RULE_PIPELINE_STAGES, "pipeline-stages", LEVEL_LATER_ERROR) \
    X(RULE_MIXED_COMPILERS, "mixed-compilers", LEVEL_LATER_ERROR) \
    X(RULE_MISSING_OUTPUT, "missing-output", LEVEL_LATER_ERROR) \
    X(RULE_LINK_REGISTER, "link-register", LEVEL_LATER_ERROR) \
    X(RULE_LINK_COMPONENTS, "link-components", LEVEL_LATER_ERROR) \
    X(RULE_LINK_TYPE, "link-type", LEVEL_LATER_ERROR) \
    X(RULE_LINK_SYSTEM_VALUE, "link-system-value", LEVEL_LATER_ERROR) \
    X(RULE_UNWRITTEN_INPUT, "unwritten-input", LEVEL_LATER_ERROR) \
    X(RULE_UNDECLARED_HULL_OUTPUT, "undeclared-hull-output", LEVEL_LATER_ERROR) \
    X(RULE_STAGE_MISMATCH, "stage-mismatch", LEVEL_LATER_ERROR) \
    X(RULE_DOUBTFUL_LINK, "doubtful-link", LEVEL_REMARK) \
    X(RULE_DIFFERENT_SIGNATURES, "different-root-signatures", LEVEL_LATER_ERROR) \
    X(RULE_ABSENT_SIGNATURE, "absent-root-signature", LEVEL_REMARK) \
    X(RULE_INPUT_LAYOUT_FLAG, "input-layout-flag", LEVEL_LATER_ERROR)
/* clang-format on */

#define RULE_ENUMERATOR(id, name, level) id,
enum rule {
    RULES(RULE_ENUMERATOR) RULE_COUNT
};

struct rule_traits {
    const char *name;
    enum rule_level level;
};

extern const struct rule_traits rule_traits[RULE_COUNT];

#endif
