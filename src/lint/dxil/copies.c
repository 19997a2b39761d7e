/*
 * STAT and ILDB hold copies of the module, for reflection and for debuggers. Neither runs, so an
 * edit of one side alone is a mistake that nothing else would show.
 */
#include "code/dxil/analysis/flags.h"
#include "lint/dxil/metadata.h"
#include "parts/program.h"

struct copy {
    /* The module that runs, and the one in the part. */
    struct module_lint *code;
    struct module_lint lint;
    const char *part;
    /* For each of the copy's constants and globals, the code's value that is known to equal it. */
    dxil_value *constant_partners;
    dxil_value *global_partners;
    /* To remove the part mends all its differences, so only the first is named. */
    bool has_finding;
};

/* `what` says how the two differ, and ends in a mention of the code that runs. */
static void blame_copy(struct copy *copy, enum rule rule, struct site copied, struct site running,
                       const char *what)
{
    if (!copy->has_finding)
        blame(&copy->lint, copied, rule,
              "%s, which never runs, %s (%s); make the same edit in both, or remove the part %s",
              copy->part, what, site_text(copy->code, running), copy->part);
    copy->has_finding = true;
}

static bool is_same_type(const struct copy *copy, dxil_type_id copied, dxil_type_id running)
{
    const struct dxil_type *const a = dxil_type(copy->lint.module, copied);
    const struct dxil_type *const b = dxil_type(copy->code->module, running);
    return a->kind == b->kind && a->size == b->size;
}

/* For a global or a constant. It recurses only as deep as constants nest. */
static bool is_same_constant(struct copy *copy, dxil_value copied, dxil_value running)
{
    const struct dxil_constant *const a = dxil_as_constant(copy->lint.module, copied);
    const struct dxil_constant *const b = dxil_as_constant(copy->code->module, running);
    if (!a || !b)
        return dxil_kind_of(copied) == dxil_kind_of(running) &&
               (copied == 0 || copy->global_partners[dxil_index_of(copied)] == running);
    dxil_value *const partner = &copy->constant_partners[dxil_index_of(copied)];
    if (*partner == running)
        return true;
    bool is_same = a->kind == b->kind && a->opcode == b->opcode && a->operation == b->operation &&
                   a->count == b->count && is_same_type(copy, a->type, b->type) &&
                   (a->kind != DXIL_CONSTANT_NUMBER || a->bits == b->bits);
    for (size_t i = 0; is_same && i < a->count; i++)
        is_same = dxil_has_operands(a) ? is_same_constant(copy, a->operands[i], b->operands[i])
                                       : a->numbers[i] == b->numbers[i];
    *partner = is_same ? running : *partner;
    return is_same;
}

/* What a tuple below an entry point is, from the outside in. */
enum level {
    /* The three signatures, or the four classes of resources. */
    HOLDS_LISTS,
    HOLDS_ITEMS,
    /* An element, a resource's record, or a property such as the thread counts. */
    HOLDS_FIELDS,
    /* Semantic indices, or tags and values. The copy may have further tags. */
    HOLDS_DETAILS,
};

/* Only numbers and names count. The code that runs has lost its resources' names. */
static bool fields_differ(struct copy *copy, dxil_metadata_id copied, dxil_metadata_id running)
{
    const struct dxil_metadata *const a = dxil_metadata(copy->lint.module, copied);
    const struct dxil_metadata *const b = dxil_metadata(copy->code->module, running);
    if (a->kind == DXIL_METADATA_STRING && b->kind == DXIL_METADATA_STRING)
        return b->string.size > 0 && !span_equal(a->string, b->string);
    const struct dxil_constant *const constant =
        a->kind == DXIL_METADATA_VALUE ? dxil_as_constant(copy->lint.module, a->value) : NULL;
    return constant &&
           (constant->kind == DXIL_CONSTANT_NUMBER || constant->kind == DXIL_CONSTANT_DATA) &&
           b->kind == DXIL_METADATA_VALUE && !is_same_constant(copy, a->value, b->value);
}

/* Whatever is no tuple, such as `null`, counts as an empty one. */
static void compare_tuples(struct copy *copy, dxil_metadata_id copied, dxil_metadata_id running,
                           enum level level)
{
    struct module_lint *const lint = &copy->lint;
    const uint32_t own = dxil_metadata(lint->module, copied)->count;
    const uint32_t other = dxil_metadata(copy->code->module, running)->count;
    const uint32_t shared = own < other ? own : other;
    if (level == HOLDS_ITEMS && own != other)
        blame_copy(copy, RULE_STALE_REFLECTION, at_node(copied ? copied : lint->shader->main.node),
                   at_node(running ? running : copy->code->shader->main.node),
                   arena_printf(lint->arena,
                                "has %" PRIu32 " in this list of resources or signature elements, "
                                "but the code that runs has %" PRIu32,
                                own, other));
    for (uint32_t i = 0; i < (level == HOLDS_LISTS ? CLASS_COUNT : shared) && !copy->has_finding;
         i++) {
        const dxil_metadata_id a = field_of(lint, copied, i);
        const dxil_metadata_id b = field_of(copy->code, running, i);
        if (fields_differ(copy, a, b))
            blame_copy(copy, RULE_STALE_REFLECTION, at_field(copied, i), at_field(running, i),
                       arena_printf(lint->arena, "has '%s' here, but the code that runs has '%s'",
                                    value_text(lint, 0, at_node(a).subject),
                                    value_text(copy->code, 0, at_node(b).subject)));
        else if (level < HOLDS_DETAILS)
            compare_tuples(copy, a, b, level + 1);
    }
}

static void compare_entries(struct copy *copy, const struct dxil_entry *a,
                            const struct dxil_entry *b)
{
    /* The other flags follow from the code, so the copy need not repeat an edit of those. */
    if ((a->flags ^ b->flags) & DXIL_FREE_FLAGS)
        blame_copy(copy, RULE_STALE_REFLECTION, at_node(a->properties ? a->properties : a->node),
                   at_node(b->properties ? b->properties : b->node),
                   "has other shader flags than the code that runs");
    for (uint32_t i = ENTRY_SIGNATURES; i <= ENTRY_RESOURCES; i++)
        compare_tuples(copy, field_of(&copy->lint, a->node, i), field_of(copy->code, b->node, i),
                       HOLDS_LISTS);
    compare_tuples(copy, a->state, b->state, HOLDS_FIELDS);
    compare_tuples(copy, a->wave_size_node, b->wave_size_node, HOLDS_FIELDS);
}

static void compare_metadata(struct copy *copy)
{
    const struct dxil_shader *const copied = copy->lint.shader;
    const struct dxil_shader *const running = copy->code->shader;
    if (copied->problem.message)
        blame_copy(copy, RULE_STALE_REFLECTION, at_problem(&copy->lint, copied->problem),
                   at_node(running->main.node), "is malformed here, unlike the code that runs");
    compare_tuples(copy, copied->target.node, running->target.node, HOLDS_FIELDS);
    compare_entries(copy, &copied->main, &running->main);
    compare_tuples(copy, copied->view_id_node, running->view_id_node, HOLDS_FIELDS);
    for (size_t i = 0; i < copied->library_entries.count && i < running->library_entries.count; i++)
        compare_entries(copy, &copied->library_entries.items[i],
                        &running->library_entries.items[i]);
}

/* The first instruction from `index` on that is no call of llvm.dbg.*, which DXIL may lack. */
static uint32_t next_real(const struct dxil_module *module, const struct dxil_body *body,
                          uint32_t index)
{
    const struct dxil_instruction *const code = body->instructions.items;
    while (
        index < body->instructions.count && code[index].opcode == DXIL_OP_CALL &&
        span_starts_with(dxil_name_of(module, body, dxil_callee(body, &code[index])), "llvm.dbg."))
        index++;
    return index;
}

/* `partners` has the index in `running` of each of the copy's instructions. */
static bool is_same_instruction(struct copy *copy, const struct dxil_body *copied,
                                const struct dxil_body *running, const uint32_t *partners,
                                uint32_t index)
{
    const struct dxil_instruction *const a = &copied->instructions.items[index];
    const struct dxil_instruction *const b = &running->instructions.items[partners[index]];
    bool is_same = a->opcode == b->opcode && a->operation == b->operation && a->flags == b->flags &&
                   a->operand_count == b->operand_count && is_same_type(copy, a->type, b->type);
    for (size_t i = 0; is_same && i < a->operand_count; i++) {
        const dxil_value x = dxil_operands(copied, a)[i];
        const dxil_value y = dxil_operands(running, b)[i];
        if (dxil_kind_of(x) == DXIL_VALUE_INSTRUCTION)
            is_same = y == dxil_value_of(DXIL_VALUE_INSTRUCTION, partners[dxil_index_of(x)]);
        else if (dxil_kind_of(x) <= DXIL_VALUE_CONSTANT)
            is_same = is_same_constant(copy, x, y);
        else
            is_same = x == y || dxil_kind_of(x) == DXIL_VALUE_METADATA;
    }
    return is_same;
}

#define OTHER_CODE "differs here from the code that runs"

static void compare_bodies(struct copy *copy, uint32_t copied, uint32_t running)
{
    const struct dxil_module *const module = copy->lint.module;
    const struct dxil_body *const a = module->globals.items[copied].body;
    const struct dxil_body *const b = copy->code->module->globals.items[running].body;
    uint32_t *const partners = NEW_ARRAY(copy->lint.arena, uint32_t, a->instructions.count);
    uint32_t next = next_real(copy->code->module, b, 0);
    for (uint32_t i = 0; (i = next_real(module, a, i)) < a->instructions.count; i++) {
        partners[i] = next;
        next = next_real(copy->code->module, b, next + 1);
    }
    for (uint32_t i = 0; (i = next_real(module, a, i)) < a->instructions.count; i++) {
        if (partners[i] < b->instructions.count && !is_same_instruction(copy, a, b, partners, i)) {
            blame_copy(copy, RULE_STALE_DEBUG_CODE, at_instruction(copied, i),
                       at_instruction(running, partners[i]), OTHER_CODE);
            return;
        }
    }
    if (next != b->instructions.count)
        blame_copy(copy, RULE_STALE_DEBUG_CODE, at_global(copied), at_global(running), OTHER_CODE);
}

/* A global without a name goes by its number, as in "@0". */
static struct span global_key(struct module_lint *lint, uint32_t global)
{
    const struct span name = lint->module->globals.items[global].name;
    return name.size > 0 ? name : span_of(value_text(lint, 0, at_global(global).subject));
}

/* A global that only one side has shows where it is used. */
static void compare_code(struct copy *copy)
{
    const struct dxil_module *const copied = copy->lint.module;
    const struct dxil_module *const running = copy->code->module;
    struct dictionary names = { .arena = copy->lint.arena };
    for (uint32_t i = 1; i < running->globals.count; i++)
        dictionary_intern(&names, global_key(copy->code, i), at_global(i).subject);
    for (uint32_t i = 1; i < copied->globals.count; i++)
        copy->global_partners[i] =
            (dxil_value)*dictionary_intern(&names, global_key(&copy->lint, i), 0);
    for (uint32_t i = 1; i < copied->globals.count && !copy->has_finding; i++) {
        const uint32_t partner = dxil_index_of(copy->global_partners[i]);
        const struct dxil_global *const a = &copied->globals.items[i];
        const struct dxil_global *const b = &running->globals.items[partner];
        if (a->body && b->body)
            compare_bodies(copy, i, partner);
        else if (partner && !is_same_constant(copy, a->initializer, b->initializer))
            blame_copy(copy, RULE_STALE_DEBUG_CODE, at_global(i), at_global(partner), OTHER_CODE);
    }
}

void check_copy(struct module_lint *lint, const struct lint_subject *subject, const char *name)
{
    const struct program_code *const code = container_code(lint->arena, subject->container, name);
    if (!code || !code->shader)
        return;
    const struct part *const part = container_part(subject->container, span_of(name));
    struct copy copy = { lint,
                         { lint->arena, lint->findings, lint_turn_to(lint->findings, subject, part),
                           code->shader, code->shader->module, .blamed.arena = lint->arena },
                         name };
    copy.constant_partners = NEW_ARRAY(lint->arena, dxil_value, copy.lint.module->constants.count);
    copy.global_partners = NEW_ARRAY(lint->arena, dxil_value, copy.lint.module->globals.count);
    compare_metadata(&copy);
    /* The instructions have a rule of their own, and so a finding of their own. */
    copy.has_finding = false;
    if (code->module && span_is(part->name, "ILDB"))
        compare_code(&copy);
}
