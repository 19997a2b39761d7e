#include "derive/from_module.h"

#include "parts/rdat/tables.h"
#include "text/text.h"
#include "tree/read.h"
#include "tree/write.h"

#define MARK "; dxcyaml: "

static bool lacks_signature(const void *extras)
{
    return ((const struct listing_extras *)extras)->signature == NULL;
}

static const struct field extra_fields[] = {
    { "RootSignature", AS_POINTER(struct listing_extras, signature, root_signature_record) },
    { "RootSignatureData", AS_BYTES(struct listing_extras, signature_data), .quiet = true,
      .when = lacks_signature, .only_for = "a listing without RootSignature" },
    { "Subobjects", AS_RECORDS(struct listing_extras, subobjects, subobject_record),
      .quiet = true },
};
static const struct record extra_record = { "the '" MARK "' comments",
                                            RECORD_OF(struct listing_extras, extra_fields) };

void listing_extras_write(const struct container *container, struct buffer *out)
{
    struct listing_extras keys = { container_find(container, "RTS0", &root_signature_part) };
    const struct part *const signature = container_part(container, span_of("RTS0"));
    if (signature && (signature->problem || signature->trailing.size > 0 ||
                      signature->size.state != DERIVED_ABSENT))
        keys = (struct listing_extras){ .signature_data = signature->data };
    const struct runtime_data *const library =
        container_find(container, "RDAT", &runtime_data_part);
    if (library)
        keys.subobjects = library->subobjects;

    struct mapper mapper = { .arena = out->arena };
    const struct node *const root = record_write(&mapper, &extra_record, &keys);
    if (root->entries.count == 0)
        return;
    struct buffer yaml = { .arena = out->arena };
    yaml_write(&yaml, root, "", NULL);
    buffer_text(out, "\n; The container holds this beside the module, and yaml2dxc --ir puts it "
                     "back. See dxcyaml-dxil(5).\n");
    for (struct span rest = buffer_span(&yaml); rest.size > 0;) {
        const struct span line = text_take_line(&rest);
        if (span_starts_with(line, "---") || span_starts_with(line, "..."))
            continue;
        buffer_text(out, MARK);
        buffer_append(out, line);
    }
}

/* Every other line is emptied and the marks become spaces, so each value keeps its place. */
static struct span marked_lines(struct arena *arena, struct span listing)
{
    struct buffer yaml = { .arena = arena };
    struct scanner scanner = { .source.text = listing };
    for (size_t lines_due = 0; !scanner_at_end(&scanner); lines_due++) {
        scanner_take_while(&scanner, is_space_or_tab);
        const bool is_marked = scanner_accept(&scanner, MARK);
        const struct span line = scanner_take_line(&scanner);
        scanner_accept(&scanner, "\r");
        scanner_accept(&scanner, "\n");
        if (!is_marked)
            continue;
        buffer_fill(&yaml, '\n', lines_due);
        buffer_fill(&yaml, ' ', strlen(MARK));
        buffer_append(&yaml, line);
        lines_due = 0;
    }
    if (yaml.size > 0)
        buffer_byte(&yaml, '\n');
    return buffer_span(&yaml);
}

bool listing_extras_read(struct diagnostics *diagnostics, struct span listing,
                         struct listing_extras *extras)
{
    const size_t errors = diagnostics->errors;
    const struct source source = { marked_lines(diagnostics->arena, listing) };
    struct document document;
    if (source.text.size == 0 || !yaml_read(diagnostics, &source, 1, &document))
        return diagnostics->errors == errors;

    struct mapper mapper = { .arena = diagnostics->arena, .diagnostics = diagnostics };
    record_read(&mapper, &extra_record, document.root, extras);
    extras->root = document.root;
    if (extras->signature && diagnostics->errors == errors) {
        struct buffer data = { .arena = diagnostics->arena };
        root_signature_encode(diagnostics, extras->signature, &data);
        extras->signature_data = buffer_span(&data);
    }
    return diagnostics->errors == errors;
}
