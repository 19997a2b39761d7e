#include "input/identify.h"

#include "container/container.h"
#include "text/hex.h"
#include "text/text.h"

enum {
    /* How much of a text is searched for its kind. */
    SAMPLE_SIZE = 4096,
};

struct clue {
    const char *bytes;
    const char *verdict;
};

static const char spirv[] = "SPIR-V, which spirv-dis reads";
static const char yaml[] = "a YAML document, which yaml2dxc builds";
static const char other_text[] = "text";

static const char *identify_binary(struct span file)
{
    static const struct clue magics[] = {
        { "\x03\x02\x23\x07", spirv },
        { "\x07\x23\x02\x03", spirv },
        { "BC\xC0\xDE", "bare LLVM bitcode, which llvm-dis reads" },
        { "Microsoft C/C++ MSF", "a PDB file, which may hold a container as one of its streams" },
        { "MZ", "a Windows program or library" },
        { "\177ELF", "an ELF object or program" },
        { "PK\x03\x04", "a ZIP archive; unpack it first" },
        { "\x1F\x8B", "compressed with gzip; unpack it first" },
        { "MTLB", "a Metal library" },
        { "version https://git-lfs", "a Git LFS pointer; run git lfs pull" },
    };
    for (size_t i = 0; i < COUNT_OF(magics); i++)
        if (span_starts_with(file, magics[i].bytes))
            return magics[i].verdict;
    const uint32_t token = file.size >= 4 ? load_u32(file.data) : 0;
    if (token >> 17 == 0x7FFF && (token >> 8 & 0xFF) >= 1 && (token >> 8 & 0xFF) <= 3)
        return "a Direct3D 9 shader, which has no container";
    return NULL;
}

static const char *identify_text(struct arena *arena, struct span file)
{
    static const char hlsl[] = "HLSL source; compile it with dxc or fxc first";
    static const char signature[] = "a root signature in HLSL, which dxcrootsig reads";
    static const struct clue clues[] = {
        { "DXBC", "a container that was saved as text, as PowerShell's > does; write it with -o" },
        { "!dxcontainer", yaml },
        { "Parts", yaml },
        { "target triple", "LLVM assembly" },
        { "float", hlsl },
        { "SV_", hlsl },
        { "#include", hlsl },
        { "numthreads", hlsl },
        { "cbuffer", hlsl },
        { "RootFlags(", signature },
        { "DescriptorTable(", signature },
        { "CBV(", signature },
    };
    struct diagnostics ignored = { .arena = arena };
    struct span text = { NULL, 0 };
    if (!text_from_file(&ignored, span_slice(file, 0, SAMPLE_SIZE), &text))
        return NULL;
    struct buffer sample = { .arena = arena };
    buffer_append(&sample, text);
    const char *const string = buffer_string(&sample);
    if (span_starts_with(text, clues[0].bytes))
        return clues[0].verdict;
    if (span_has(text, 0))
        return NULL;
    for (size_t i = 1; i < COUNT_OF(clues); i++)
        if (strstr(string, clues[i].bytes))
            return clues[i].verdict;
    return text_is_utf8(text) ? other_text : NULL;
}

const char *identify_other_file(struct arena *arena, struct span file)
{
    if (file.size == 0)
        return "not a container: the file is empty";
    if (span_equal(span_slice(file, 0, NAME_SIZE),
                   span_slice(span_of(CONTAINER_MAGIC), 0, file.size)))
        return arena_printf(arena,
                            "a container's header takes %d bytes, but the file has %zu; --salvage "
                            "dumps what is there",
                            CONTAINER_HEADER_SIZE, file.size);
    const char *verdict = identify_binary(file);
    if (!verdict)
        verdict = identify_text(arena, file);
    if (verdict)
        return arena_printf(arena, "not a container: it seems to be %s", verdict);
    return arena_printf(
        arena, "not a container: it starts with the bytes %s, not with '" CONTAINER_MAGIC "'",
        hex_string(arena, span_slice(file, 0, NAME_SIZE)));
}

const char *identify_foreign_file(struct arena *arena, struct span file)
{
    const char *verdict = identify_binary(file);
    if (!verdict)
        verdict = identify_text(arena, file);
    if (!verdict || verdict == yaml || verdict == other_text)
        return NULL;
    return arena_printf(arena, "neither a container nor YAML: it seems to be %s", verdict);
}
