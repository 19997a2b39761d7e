/* The structs and functions that DXC itself declares, and that a text may therefore leave out. */
#include "code/dxil/operations.h"
#include "code/dxil/parse/parser.h"
#include "text/spelling.h"

enum {
    MOST_MEMBERS = 8,
};

/* The text's own struct of that name, or else DXC's. */
static dxil_type_id struct_named(struct ir_parser *parser, struct span name)
{
    const uint32_t id = ir_symbol_named(parser, &parser->types, name);
    if (!parser->types.list.items[id].meaning) {
        parser->types.list.items[id].meaning = dxil_add_struct(parser->module, name);
        ir_define_known_struct(parser, parser->types.list.items[id].meaning);
    }
    return parser->types.list.items[id].meaning;
}

/* 0 where the letter allows several types. */
static dxil_type_id type_for(struct ir_parser *parser, char letter, struct span suffix)
{
    const struct dxil_shape shape = dxil_shape_of(parser->arena, letter, suffix);
    /* A row holds 4 or 8 values of 16 bits, depending on -enable-16bit-types. */
    if (letter == 'C' && (span_is(suffix, "f16") || span_is(suffix, "i16")))
        return 0;
    if (shape.struct_name)
        return struct_named(parser, span_of(shape.struct_name));
    if (shape.is_pointer)
        return dxil_pointer_type(parser->module, shape.scalar, 0);
    return shape.lanes ? dxil_vector_type(parser->module, shape.scalar, shape.lanes) : shape.scalar;
}

bool ir_define_known_struct(struct ir_parser *parser, dxil_type_id type)
{
    struct span suffix;
    const char *const letters = dxil_struct_members(dxil_type(parser->module, type)->name, &suffix);
    if (!letters)
        return false;
    dxil_type_id members[MOST_MEMBERS];
    for (size_t i = 0; letters[i]; i++)
        members[i] = type_for(parser, letters[i], suffix);
    dxil_set_members(parser->module, type, members, strlen(letters), false);
    return true;
}

/* `nounwind`, plus `other`, plus `nocapture` in `uncaptured_slot`. A 0 leaves either out. */
static dxil_attribute_list_id attributes_of(struct dxil_module *module, uint32_t other,
                                            uint32_t uncaptured_slot)
{
    struct dxil_attribute own[] = { { DXIL_ATTRIBUTE_NOUNWIND }, { other } };
    struct dxil_attribute nocapture = { DXIL_ATTRIBUTE_NOCAPTURE };
    struct dxil_attribute_group groups[] = {
        { DXIL_SLOT_FUNCTION, dxil_attribute_set(module, own, other ? 2 : 1) },
        { uncaptured_slot, dxil_attribute_set(module, &nocapture, uncaptured_slot != 0) },
    };
    return dxil_attribute_list(module, groups, COUNT_OF(groups));
}

/* The signature of one of LLVM's own functions, or NULL. */
static const char *intrinsic_signature(struct span name)
{
    if (span_is(name, "llvm.dbg.value"))
        return "vmlmm";
    if (span_is(name, "llvm.dbg.declare"))
        return "vmmm";
    return span_is(name, "llvm.lifetime.start") || span_is(name, "llvm.lifetime.end") ? "vlq"
                                                                                      : NULL;
}

void ir_finish_intrinsics(const struct ir_parser *parser)
{
    struct dxil_module *const module = parser->module;
    for (size_t i = 0; i < module->functions.count; i++) {
        struct dxil_global *const function = &module->globals.items[module->functions.items[i]];
        /* A later llvm-dis also renames the lifetime markers, after the type of their pointer. */
        if (parser->has_later_attributes && (span_is(function->name, "llvm.lifetime.start.p0i8") ||
                                             span_is(function->name, "llvm.lifetime.end.p0i8"))) {
            function->name.size -= strlen(".p0i8");
            function->attributes = 0;
        }
        if (function->attributes || !intrinsic_signature(function->name))
            continue;
        const bool takes_pointer =
            dxil_type(module, dxil_type(module, function->type)->element)->member_count == 2;
        function->attributes = span_starts_with(function->name, "llvm.dbg.")
                                   ? attributes_of(module, DXIL_ATTRIBUTE_READNONE, 0)
                                   : attributes_of(module, 0, takes_pointer ? 2 : 0);
    }
}

static bool is_overloaded(const struct dxil_operation *operation)
{
    return strpbrk(operation->signature, "TEBIRC*") != NULL;
}

static const struct dxil_operation *find_operation(struct span class_name, struct span suffix)
{
    const struct dxil_operation *operation = NULL;
    for (uint32_t opcode = 0; (operation = dxil_operation(opcode));
         opcode = dxil_next_opcode(opcode)) {
        if (!dxil_has_class(opcode, class_name))
            continue;
        /* Where a type is free, the overload may be the name of any struct. */
        const bool has_overload = strchr(operation->signature, '*')
                                      ? suffix.size > 0
                                      : dxil_overload_named(suffix).scalar != 0;
        if (is_overloaded(operation) ? has_overload : suffix.size == 0)
            break;
    }
    return operation;
}

bool ir_declare_known_function(struct ir_parser *parser, struct dxil_global *function)
{
    struct dxil_module *const module = parser->module;
    struct span suffix;
    const struct span class_name = dxil_operation_class(function->name, &suffix);
    const struct dxil_operation *const operation = find_operation(class_name, suffix);
    const char *const signature =
        operation ? operation->signature : intrinsic_signature(function->name);
    if (!signature)
        return false;

    /* Where the signature allows several types, the first call decides. */
    const struct dxil_type used = *dxil_type(module, dxil_type(module, function->type)->element);
    const dxil_type_id result = type_for(parser, signature[0], suffix);
    const size_t first = parser->members.count;
    if (operation)
        ir_push_member(parser, DXIL_I32);
    for (size_t i = 1; signature[i]; i++) {
        const dxil_type_id type = type_for(parser, signature[i], suffix);
        const dxil_type_id passed = i < used.member_count ? used.members[i] : DXIL_I32;
        ir_push_member(parser, type ? type : passed);
    }
    const dxil_type_id type =
        ir_function_type(parser, 0, result ? result : used.element, first, false);
    function->type = dxil_pointer_type(module, type, 0);
    function->attributes = operation ? attributes_of(module, operation->effect, 0) : 0;
    return true;
}

const char *ir_advise_on_operation(const struct ir_parser *parser, struct span name)
{
    struct arena *const arena = parser->arena;
    struct span suffix;
    struct suggestion suggestion = { .typed = dxil_operation_class(name, &suffix) };
    const char *advice = NULL;
    const struct dxil_operation *operation = NULL;
    if (suggestion.typed.size == 0)
        return NULL;
    for (uint32_t opcode = 0; (operation = dxil_operation(opcode));
         opcode = dxil_next_opcode(opcode)) {
        const char *const function = dxil_function_name(arena, opcode);
        const char *const own = text_safe(arena, dxil_operation_name(opcode));
        if (dxil_has_class(opcode, suggestion.typed))
            return arena_printf(arena, "DXIL's %s %s", function,
                                is_overloaded(operation)
                                    ? "needs a type at its end, such as .f32 or .i32"
                                    : "has no type at its end");
        if (spelled_like(suggestion.typed, own))
            advice = arena_printf(
                arena, "the operation %s is a call of @%s%s with i32 %lu as its first argument",
                own, function, is_overloaded(operation) ? ".TYPE" : "", (unsigned long)opcode);
        suggestion_consider(&suggestion, function + strlen(DXIL_OPERATION_PREFIX));
    }
    if (advice)
        return advice;
    return arena_printf(
        arena, "DXIL has no operations of the class '%s'%s", text_excerpt(arena, suggestion.typed),
        suggestion.best ? did_you_mean(arena, suggestion.best) : "; add a 'declare' for it");
}
