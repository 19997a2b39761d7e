/* Files that hold parts but no container. One is made up around them, so that all tools work. */
#include "wrappers/wrappers.h"

#include "base/cursor.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/shader/shader.h"
#include "container/edit.h"
#include "parts/program.h"
#include "rootsig/names.h"

enum {
    PROGRAM_MAGIC_AT = 8,
    PROGRAM_HEADER_SIZE = 24,
    /* In RTS0 data, each of these is followed by the offset of what it counts. */
    PARAMETER_COUNT_AT = 4,
    SAMPLER_COUNT_AT = 12,
    ROOT_SIGNATURE_HEADER_SIZE = 24,
    PARAMETER_SIZE = 12,
    SAMPLER_SIZE = 52,
};

static void add_container(const struct container_edit *parts, const char *origin,
                          struct input_file *file)
{
    struct diagnostics diagnostics = { .arena = parts->arena };
    struct file_context file_context = { .diagnostics = &diagnostics,
                                         .room = LIMIT_CONTAINER_BYTES };
    struct buffer bytes = { .arena = parts->arena };
    if (edit_finish(&file_context, parts, &bytes))
        *APPEND(parts->arena, file->containers) = (struct found_container){
            .bytes = buffer_span(&bytes), .origin = origin, .end = file->bytes.size
        };
}

static void add_part(struct arena *arena, const char *name, struct span data, const char *origin,
                     struct input_file *file)
{
    struct container_edit parts = { .arena = arena };
    edit_put(&parts, span_of(name), data, 0);
    add_container(&parts, origin, file);
}

/* `dxc -link -Fd` writes this in place of a PDB: a program header and its bitcode. */
bool unwrap_program(struct arena *arena, struct input_file *file)
{
    struct program program;
    if (!span_starts_with(span_from(file->bytes, PROGRAM_MAGIC_AT), "DXIL") ||
        !program_of(arena, file->bytes, &program))
        return false;
    file->bitcode = program.bitcode;
    if (file->scans)
        add_part(arena, "DXIL", file->bytes, "bare program", file);
    return true;
}

bool unwrap_bitcode(struct arena *arena, struct input_file *file)
{
    if (!span_starts_with(file->bytes, "BC\xC0\xDE") &&
        !span_starts_with(file->bytes, "\xDE\xC0\x17\x0B"))
        return false;
    file->bitcode = file->bytes;
    const struct dxil_module *const module =
        file->scans ? dxil_read_declarations(arena, file->bytes, &file->damage) : NULL;
    if (!module)
        return true;
    const struct dxil_target target = dxil_read_target(arena, module, &(struct dxil_problem){ 0 });
    struct buffer part = { .arena = arena };
    buffer_u32(&part, (uint32_t)target.stage << 16 | (target.shader_model.major & 0xF) << 4 |
                          (target.shader_model.minor & 0xF));
    buffer_u32(&part, (uint32_t)(align4(PROGRAM_HEADER_SIZE + file->bytes.size) / 4));
    buffer_text(&part, "DXIL");
    buffer_u32(&part, target.dxil.major << 8 | target.dxil.minor);
    buffer_u32(&part, PROGRAM_HEADER_SIZE - PROGRAM_MAGIC_AT);
    buffer_u32(&part, (uint32_t)file->bytes.size);
    buffer_append(&part, file->bytes);
    buffer_align(&part, 0);
    add_part(arena, "DXIL", buffer_span(&part), "bare bitcode", file);
    return true;
}

/* It has the STAT part with its header, and for a library the RDAT part after that. */
bool unwrap_reflection(struct arena *arena, struct input_file *file)
{
    if (!span_starts_with(file->bytes, "STAT") ||
        !span_starts_with(span_from(file->bytes, PART_HEADER_SIZE + PROGRAM_MAGIC_AT), "DXIL"))
        return false;
    struct cursor cursor = cursor_over(arena, file->bytes);
    struct container_edit parts = { .arena = arena };
    while (cursor_ok(&cursor) && cursor_left(&cursor) > 0) {
        struct edited_part *const part = APPEND(arena, parts.parts);
        part->name = cursor_bytes(&cursor, NAME_SIZE, "a part's name");
        part->data = cursor_bytes(&cursor, cursor_u32(&cursor, "a part's size"), "a part");
    }
    if (cursor_ok(&cursor))
        add_container(&parts, "reflection data", file);
    else
        file->damage = arena_printf(arena, "the reflection data is damaged at offset 0x%zx: %s",
                                    cursor.problem_at, cursor.problem);
    return true;
}

static bool list_fits(struct span data, size_t count_at, size_t item_size)
{
    const uint64_t count = load_u32(data.data + count_at);
    const uint64_t offset = load_u32(data.data + count_at + 4);
    return offset + count * item_size <= data.size &&
           (count == 0 || offset >= ROOT_SIGNATURE_HEADER_SIZE);
}

/* It has no magic. Many other files start with the number 1, 2 or 3, so more must be right. */
bool unwrap_root_signature(struct arena *arena, struct input_file *file)
{
    const struct span data = file->bytes;
    if (data.size < 4 || load_u32(data.data) < ROOT_SIGNATURE_1_0 ||
        load_u32(data.data) > ROOT_SIGNATURE_1_2)
        return false;
    if (data.size >= ROOT_SIGNATURE_HEADER_SIZE &&
        list_fits(data, PARAMETER_COUNT_AT, PARAMETER_SIZE) &&
        list_fits(data, SAMPLER_COUNT_AT, SAMPLER_SIZE) &&
        (data.size == ROOT_SIGNATURE_HEADER_SIZE || load_u32(data.data + PARAMETER_COUNT_AT) > 0 ||
         load_u32(data.data + SAMPLER_COUNT_AT) > 0))
        add_part(arena, "RTS0", data, "root signature data", file);
    return true;
}
