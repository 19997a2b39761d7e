/* Any bytes as a file with containers inside: C source, a PDB, loose parts, or a bundle. */
#include "checks.h"

#include <stdio.h>
#include <stdlib.h>

static struct span item_of(const dxcy_context *context, size_t index)
{
    struct span data = { 0 };
    data.data = dxcy_item_data(context, index, &data.size);
    return data;
}

static void check_source_names(dxcy_context *context, struct span file)
{
    has_result(context, dxcy_list_sources(context, "in", file.data, file.size, DXCY_SCAN));
    for (size_t i = 0; i < dxcy_item_count(context); i++) {
        const char *const name = dxcy_item_name(context, i);
        require(context,
                name[0] != '/' && !strstr(name, "./") && !strpbrk(name, "\\:") &&
                    name[strlen(name) - 1] != '.' && dxcy_printable_length(name) == strlen(name),
                "a source's name stays inside its folder");
    }
}

static void check_edit(dxcy_context *context, struct span container)
{
    if (!has_result(context,
                    dxcy_edit(context, "in", container.data, container.size, DXCY_STRIP_DEBUG)))
        return;
    dxcy_context *const second = dxcy_new();
    const struct span edited = result_of(context);
    require(
        second,
        has_result(second, dxcy_edit(second, "in", edited.data, edited.size, DXCY_STRIP_DEBUG)) &&
            span_equal(result_of(second), edited),
        "an edit that is repeated changes nothing more");
    dxcy_free(second);
}

/* Puts another container in place of the last one: one byte differs, or a part is added. */
static void check_writer(const dxcy_context *lister, struct span file, bool grows)
{
    const size_t count = dxcy_item_count(lister);
    const struct span old = item_of(lister, count - 1);
    dxcy_context *const maker = dxcy_new();
    dxcy_context *const context = dxcy_new();
    uint8_t *const changed = calloc(old.size + 1, 1);
    if (!changed)
        abort();
    for (size_t i = 0; i < old.size; i++)
        changed[i] = old.data[i];
    changed[old.size > 0 ? old.size - 1 : 0] ^= 0x95;
    struct span new = { changed, old.size };
    dxcy_add_part(maker, "PRIV", file.data, file.size % 64);
    if (grows && has_result(maker, dxcy_edit(maker, "in", old.data, old.size, DXCY_NO_VALIDATE)))
        new = result_of(maker);

    char number[32];
    snprintf(number, sizeof number, "%zu", count);
    for (int is_new = 0; is_new <= 1; is_new++) {
        const struct span wanted = is_new ? new : old;
        dxcy_choose_container(context, number);
        dxcy_set_wrapper(context, "in", file.data, file.size);
        dxcy_context *const dumper = dxcy_new();
        has_result(dumper, dxcy_dump(dumper, "in", wanted.data, wanted.size, DXCY_SALVAGE));
        const struct span text = result_of(dumper);
        const bool is_written =
            has_result(context, dxcy_build(context, "in", text.data, text.size, DXCY_SCAN));
        const struct span result = result_of(context);
        require(context, !is_written || is_new || span_equal(result, file),
                "an unchanged container leaves every byte as it was");
        if (is_written && is_new && file.size > old.size &&
            !dxcy_is_container(file.data, file.size)) {
            require(dumper,
                    has_result(dumper, dxcy_list_containers(dumper, "out", result.data, result.size,
                                                            DXCY_SCAN)) &&
                        dxcy_item_count(dumper) == count,
                    "a rewritten file has as many containers as before");
            for (size_t i = 0; i < count; i++) {
                const struct span meant = i + 1 < count ? item_of(lister, i) : wanted;
                require(dumper, span_common_prefix(item_of(dumper, i), meant) == meant.size,
                        "a rewritten file holds the containers that were meant");
            }
        }
        dxcy_free(dumper);
    }
    free(changed);
    dxcy_free(context);
    dxcy_free(maker);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dxcy_context *const lister = dxcy_new();
    dxcy_context *const context = dxcy_new();
    dxcy_content content;
    require(context, dxcy_identify(context, data, size, 0, &content) == DXCY_OK,
            "any file has a kind");
    const bool is_opened =
        has_result(lister, dxcy_list_containers(lister, "in", data, size, DXCY_SALVAGE));
    require(lister,
            is_opened || (content != DXCY_CONTENT_CONTAINER && content != DXCY_CONTENT_WRAPPER),
            "a wrapper has containers");

    has_result(lister, dxcy_list_containers(lister, "in", data, size, DXCY_SCAN));
    for (size_t i = 0; i < dxcy_item_count(lister); i++)
        check_edit(context, item_of(lister, i));
    if (dxcy_item_count(lister) > 0)
        check_writer(lister, (struct span){ data, size }, size % 2 == 0);
    check_source_names(context, (struct span){ data, size });
    dxcy_free(context);
    dxcy_free(lister);
    return 0;
}
