/* What DXC explains after an instruction: its source line, variable, operation and resource. */
#include "code/dxil/print/printer.h"

#include "code/dxil/model/nodes.h"
#include "code/dxil/operations.h"
#include "d3d/resource_names.h"

enum {
    OPCODE_ANNOTATE_HANDLE = 216
};

/* The first of an AnnotateHandle's two words of properties. */
enum {
    RESOURCE_KIND = 0xFF,
    RESOURCE_IS_UAV = 1 << 12,
    RESOURCE_IS_ROV = 1 << 13,
    RESOURCE_IS_GLOBALLY_COHERENT = 1 << 14,
    RESOURCE_COMPARES_OR_COUNTS = 1 << 15,
    RESOURCE_IS_REORDER_COHERENT = 1 << 16,
};

static const char *kind_name(uint32_t kind, bool compares)
{
    if (kind == KIND_SAMPLER)
        return compares ? "SamplerComparisonState" : "SamplerState";
    return kind == KIND_RAW_BUFFER ? "ByteAddressBuffer" : names_text(&resource_kind_names, kind);
}

static void put_access(struct printer *printer, uint64_t basic)
{
    if (!(basic & RESOURCE_IS_UAV))
        return;
    if (basic & RESOURCE_IS_GLOBALLY_COHERENT)
        put(printer, "globallycoherent ");
    if (basic & RESOURCE_IS_REORDER_COHERENT)
        put(printer, "reordercoherent ");
    put(printer, basic & RESOURCE_IS_ROV ? "ROV" : "RW");
}

static void put_components(struct printer *printer, uint64_t detail)
{
    static const char *const names[] = { "I1",       "I16",      "U16",      "I32",
                                         "U32",      "I64",      "U64",      "F16",
                                         "F32",      "F64",      "SNormF16", "UNormF16",
                                         "SNormF32", "UNormF32", "SNormF64", "UNormF64" };
    const uint8_t type = (uint8_t)detail;
    const uint8_t count = (uint8_t)(detail >> 8);
    put(printer, "<");
    if (count > 1) {
        put_number(printer, "", count);
        put(printer, "x");
    }
    put(printer, type > 0 && type <= COUNT_OF(names) ? names[type - 1] : "<invalid CompType>");
    put(printer, ">");
}

static void put_resource(struct printer *printer, uint64_t basic, uint64_t detail)
{
    static const char *const feedback[] = { "<MinMip>", "<MipRegionUsed>",
                                            "<<invalid sampler feedback type>>" };
    const uint32_t kind = basic & RESOURCE_KIND;
    const bool is_uav = basic & RESOURCE_IS_UAV;
    const bool compares_or_counts = basic & RESOURCE_COMPARES_OR_COUNTS;
    if (kind == KIND_INVALID || kind > KIND_FEEDBACK_TEXTURE_2D_ARRAY ||
        (kind == KIND_TBUFFER && is_uav)) {
        put(printer, "<invalid resource properties>");
        return;
    }
    if (kind <= KIND_STRUCTURED_BUFFER)
        put_access(printer, basic);
    put(printer, kind_name(kind, compares_or_counts));
    if (kind <= KIND_TYPED_BUFFER) {
        put_components(printer, detail);
    } else if (kind == KIND_STRUCTURED_BUFFER) {
        put_number(printer, "<stride=", detail);
        put(printer, is_uav && compares_or_counts ? ", counter>" : ">");
    } else if (kind >= KIND_FEEDBACK_TEXTURE_2D) {
        put(printer, feedback[detail < 2 ? detail : 2]);
    }
}

static void put_operation_comment(struct printer *printer, const dxil_value *arguments,
                                  size_t count)
{
    const struct dxil_module *const module = printer->module;
    uint64_t opcode = 0;
    if (count == 0 || !dxil_integer_value(module, arguments[0], &opcode))
        return;
    const struct dxil_operation *const operation = dxil_operation(opcode);
    if (!operation) {
        put(printer, "  ; invalid DXIL opcode #");
        put_number(printer, "", opcode);
        return;
    }
    put(printer, "  ; ");
    put_span(printer, dxil_operation_name((uint32_t)opcode));
    put(printer, "(");
    put(printer, operation->parameters);
    put(printer, ")");
    uint64_t basic = 0;
    uint64_t detail = 0;
    if (opcode == OPCODE_ANNOTATE_HANDLE && count > 2 &&
        dxil_integer_part(module, arguments[2], 0, &basic) &&
        dxil_integer_part(module, arguments[2], 1, &detail)) {
        put(printer, "  resource: ");
        put_resource(printer, basic, detail);
    }
}

static dxil_metadata_id scope_of(const struct dxil_module *module, dxil_metadata_id node)
{
    return (dxil_metadata_id)dxil_node_field(dxil_metadata(module, node), "scope");
}

static bool is_lexical_block(const struct dxil_module *module, dxil_metadata_id id)
{
    const uint8_t kind = dxil_metadata(module, id)->kind;
    return kind == DXIL_DI_LEXICAL_BLOCK || kind == DXIL_DI_LEXICAL_BLOCK_FILE;
}

/* The scope around all lexical blocks. In broken debug info it may be one of them, or null. */
static dxil_metadata_id outermost_scope(struct printer *printer, dxil_metadata_id innermost)
{
    const struct dxil_module *const module = printer->module;
    dxil_metadata_id *const known = printer->outermost_scopes;
    dxil_metadata_id last = innermost;
    for (; is_lexical_block(module, last) && !known[last]; last = scope_of(module, last))
        known[last] = last;
    const dxil_metadata_id outermost = is_lexical_block(module, last) ? known[last] : last;
    for (dxil_metadata_id id = innermost; outermost && id != last; id = scope_of(module, id))
        known[id] = outermost;
    return outermost;
}

static void put_name_of(struct printer *printer, const char *label,
                        const struct dxil_metadata *node)
{
    put(printer, label);
    put_quoted_utf8(
        printer, dxil_string_of(printer->module, (dxil_metadata_id)dxil_node_field(node, "name")));
}

static const struct dxil_metadata *metadata_in(const struct dxil_module *module,
                                               dxil_value argument)
{
    return dxil_metadata(
        module, dxil_kind_of(argument) == DXIL_VALUE_METADATA ? dxil_index_of(argument) : 0);
}

/* The last two arguments of llvm.dbg.value and llvm.dbg.declare say which variable is meant. */
static void put_variable_comment(struct printer *printer, const dxil_value *arguments, size_t count)
{
    const struct dxil_module *const module = printer->module;
    if (count < 2)
        return;
    const struct dxil_metadata *const variable = metadata_in(module, arguments[count - 2]);
    const struct dxil_metadata *const expression = metadata_in(module, arguments[count - 1]);
    if (variable->kind != DXIL_DI_LOCAL_VARIABLE || expression->kind != DXIL_DI_EXPRESSION)
        return;
    put_name_of(printer, " ; var:", variable);
    put(printer, " ");
    put_node(printer, expression);
    const dxil_metadata_id innermost = (dxil_metadata_id)dxil_node_field(variable, "scope");
    const struct dxil_metadata *const scope =
        dxil_metadata(module, outermost_scope(printer, innermost));
    if (scope->kind == DXIL_DI_SUBPROGRAM)
        put_name_of(printer, " func:", scope);
}

static void put_line_comment(struct printer *printer, dxil_metadata_id location)
{
    const uint64_t *const fields = dxil_metadata(printer->module, location)->fields;
    if (fields[DXIL_LOCATION_LINE] == 0)
        return;
    put(printer, " ; line:");
    put_number(printer, "", fields[DXIL_LOCATION_LINE]);
    put_number(printer, " col:", fields[DXIL_LOCATION_COLUMN]);
}

/* The text says only `fast` where DXC sometimes leaves one of the flags that it implies unset. */
static void put_fast_hint(struct printer *printer, const struct dxil_instruction *instruction)
{
    if ((instruction->opcode == DXIL_OP_FLOATING_BINARY || instruction->opcode == DXIL_OP_FCMP) &&
        instruction->flags & DXIL_FAST && instruction->flags != DXIL_ALL_FAST) {
        put(printer, "  ;! fast=");
        put_number(printer, "", instruction->flags);
    }
}

void put_comments(struct printer *printer, const struct dxil_instruction *instruction)
{
    put_fast_hint(printer, instruction);
    const struct dxil_global *const callee =
        instruction->opcode == DXIL_OP_CALL
            ? dxil_as_global(printer->module, dxil_callee(printer->body, instruction))
            : NULL;
    const dxil_value *const arguments = dxil_operands(printer->body, instruction);
    if (callee &&
        (span_is(callee->name, "llvm.dbg.value") || span_is(callee->name, "llvm.dbg.declare")))
        put_variable_comment(printer, arguments, instruction->operand_count - 1);
    else if (instruction->location)
        put_line_comment(printer, instruction->location);
    if (callee && span_starts_with(callee->name, DXIL_OPERATION_PREFIX))
        put_operation_comment(printer, arguments, instruction->operand_count - 1);
}
