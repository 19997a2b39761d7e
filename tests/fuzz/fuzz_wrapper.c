/* Any bytes as a file with containers inside: C source, a PDB, loose parts, or a bundle. */
#include "checks.h"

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dxcy_context *const lister = dxcy_new();
    dxcy_context *const context = dxcy_new();
    dxcy_content content;
    require(context, dxcy_identify(context, data, size, 0, &content) == DXCY_OK,
            "any file has a kind");
    const bool is_opened = has_result(lister, dxcy_list_containers(lister, "in", data, size, 0));
    require(lister,
            is_opened || (content != DXCY_CONTENT_CONTAINER && content != DXCY_CONTENT_WRAPPER),
            "a wrapper has containers");

    has_result(lister, dxcy_list_containers(lister, "in", data, size, DXCY_SCAN));
    for (size_t i = 0; i < dxcy_item_count(lister); i++)
        check_edit(context, item_of(lister, i));
    check_source_names(context, (struct span){ data, size });
    dxcy_free(context);
    dxcy_free(lister);
    return 0;
}
