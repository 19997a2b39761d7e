/*
 * libdxcyaml: DirectX shader containers to YAML and back, byte for byte. See dxcyaml(3).
 *
 * Calls go from memory to memory, and never print or exit. A context holds the settings, and the
 * result and diagnostics of its last call. Use each context in one thread at a time.
 */
#ifndef DXCYAML_H
#define DXCYAML_H

#include <stddef.h>

#define DXCY_VERSION "2.0.0"

#if defined(DXCY_EXPORTING) && defined(_WIN32)
#define DXCY_API __declspec(dllexport)
#elif defined(DXCY_EXPORTING) && defined(__GNUC__)
#define DXCY_API __attribute__((visibility("default")))
#else
#define DXCY_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dxcy_context dxcy_context;
typedef struct dxcy_report dxcy_report;

typedef enum dxcy_status {
    DXCY_OK,
    /*
     * The inputs of dxcy_diff() differ, or dxcy_lint() found an error, or a call failed for some of
     * a file's containers but not for all. There is a result.
     */
    DXCY_FOUND,
    /* The diagnostics say what is wrong. There is no result. */
    DXCY_BAD_INPUT,
    /* The same, for a setting or a combination of flags. */
    DXCY_BAD_USAGE,
    DXCY_NO_MEMORY
} dxcy_status;

/* The bits of `flags`. A call ignores those that are not for it. */
enum {
    /* Any call: warnings are errors. */
    DXCY_STRICT = 1 << 0,
    /* dump, diff, lint: the result is JSON. */
    DXCY_JSON = 1 << 1,
    /* dump: every derived value too. */
    DXCY_LAYOUT = 1 << 2,
    /* dump: obj2yaml's text, which loses data. */
    DXCY_LLVM = 1 << 3,
    /* dump, extract, diff: take any bytes at all. */
    DXCY_SALVAGE = 1 << 4,
    /* dump: build the text again, and compare. */
    DXCY_VERIFY = 1 << 5,
    /* extract: the bitcode inside the part. */
    DXCY_BITCODE = 1 << 6,
    /* build: only expand the macros. */
    DXCY_EXPAND_ONLY = 1 << 7,
    /* diff: only whether they differ. lint: only the findings, with no line that sums up. */
    DXCY_BRIEF = 1 << 8,
    /* diff: with a terminal's colours. */
    DXCY_COLOR = 1 << 9,
    /* diff: pass over what a rebuild changes without changing behaviour. */
    DXCY_IGNORE_DEBUG = 1 << 10,
    /* convert: whose values stand in for flags that HLSL leaves out. */
    DXCY_DXC_DEFAULTS = 1 << 11,
    DXCY_CLANG_DEFAULTS = 1 << 12,
    /* dump: shader code as text that a build assembles. */
    DXCY_DISASSEMBLE = 1 << 13,
    /* dump, extract, edit: look for containers anywhere in a binary file. Reports always do. */
    DXCY_SCAN = 1 << 14,
    /* build: the input is a bare DXIL listing or bitcode, and the result is a whole shader. */
    DXCY_IR = 1 << 15,
    /* edit: remove sources, paths and all other debug information, wherever they are. */
    DXCY_STRIP_DEBUG = 1 << 16,
    /* edit: remove RDEF and STAT. */
    DXCY_STRIP_REFLECTION = 1 << 17,
    /* edit: remove PRIV. */
    DXCY_STRIP_PRIVATE = 1 << 18,
    /* edit: remove RTS0. */
    DXCY_STRIP_ROOT_SIGNATURE = 1 << 19,
    /* diff, report: sizes, instruction counts, and each change once with how many files have it. */
    DXCY_STAT = 1 << 20,
    /* dump, listing: the result names its input, for callers that join the results of several. */
    DXCY_NAME_INPUT = 1 << 21,
    /* build, edit: write a shader even if it is invalid. */
    DXCY_NO_VALIDATE = 1 << 22,
    /* diff, report: the result is Markdown, for a comment on a pull request. */
    DXCY_MARKDOWN = 1 << 23,
    /* build: the elements of a C array are 32-bit words, not bytes. */
    DXCY_C_WORDS = 1 << 24,
    /* edit: a move of dxcy_rebind() may find no resource. The items name the moves made. */
    DXCY_REBIND_IF_BOUND = 1 << 25,
    /* edit: the result is the whole file, with its containers edited where they are. */
    DXCY_KEEP_WRAPPER = 1 << 26,
    /* Any call: warnings are left out, unless DXCY_STRICT makes them errors. */
    DXCY_NO_WARNINGS = 1 << 27
};

/* The forms of a root signature. */
typedef enum dxcy_form {
    /* Only as a source: whichever it turns out to be. */
    DXCY_FORM_ANY,
    DXCY_FORM_YAML,
    DXCY_FORM_CONTAINER,
    DXCY_FORM_HLSL,
    DXCY_FORM_METADATA
} dxcy_form;

/* What dxcy_identify() takes a file for. */
typedef enum dxcy_content {
    /* A container, whole or damaged. */
    DXCY_CONTENT_CONTAINER,
    /* A file with containers inside: C source, a PDB, or with DXCY_SCAN any other. */
    DXCY_CONTENT_WRAPPER,
    /* YAML or JSON that describes a container. */
    DXCY_CONTENT_DOCUMENT,
    /* Any other text, or a PDB that holds no container. */
    DXCY_CONTENT_OTHER,
    /* Any other binary file. Without DXCY_SCAN, its first 64 KiB are enough to tell. */
    DXCY_CONTENT_BINARY
} dxcy_content;

typedef enum dxcy_severity {
    DXCY_WARNING,
    DXCY_ERROR
} dxcy_severity;

/* What a dxcy_include_reader found. */
typedef enum dxcy_read_result {
    DXCY_READ_OK,
    /* There is no such file, so the next folder is tried. */
    DXCY_READ_ABSENT,
    /* It is there, but is no regular file or cannot be read. */
    DXCY_READ_FAILED
} dxcy_read_result;

/*
 * Reads a file that HLSL includes. `path` is a folder and the included name, joined with '/'. The
 * bytes need to last only until the reader is called again or the library's call returns.
 */
typedef dxcy_read_result dxcy_include_reader(void *user, const char *path, const void **data,
                                             size_t *size);

/* The version of the library that is running. */
DXCY_API const char *dxcy_version(void);
/* The size of the largest input that any call takes: a reader may stop one byte later. */
DXCY_API size_t dxcy_input_limit(void);
/* The size of the largest container. */
DXCY_API size_t dxcy_container_limit(void);
/* How many bytes at the start of `text` are UTF-8 that is safe to show on a terminal. */
DXCY_API size_t dxcy_printable_length(const char *text);
/* Whether the bytes start as a container does. */
DXCY_API int dxcy_is_container(const void *data, size_t size);

/* NULL if there is no memory. */
DXCY_API dxcy_context *dxcy_new(void);
DXCY_API void dxcy_free(dxcy_context *context);

/*
 * Settings hold for all later calls, and copy what they are given. Setting one ends the life of the
 * last result and diagnostics.
 */

/* dump, extract: only the parts of this name, and of any others selected. */
DXCY_API dxcy_status dxcy_select_part(dxcy_context *context, const char *name);
/* diff: pass over the parts of this name. */
DXCY_API dxcy_status dxcy_ignore_part(dxcy_context *context, const char *name);
/* edit: remove the parts of this name. */
DXCY_API dxcy_status dxcy_remove_part(dxcy_context *context, const char *name);
/* edit: add this part at the end (but before PRIV), or in place of the part that has its name. */
DXCY_API dxcy_status dxcy_add_part(dxcy_context *context, const char *name, const void *data,
                                   size_t size);
/* Forgets the parts that were selected, ignored, removed and added. */
DXCY_API dxcy_status dxcy_clear_parts(dxcy_context *context);
/* edit: move a resource, as in "t3=t11" or "t3,space1=t11,space0". NULL forgets all moves. */
DXCY_API dxcy_status dxcy_rebind(dxcy_context *context, const char *move);
/* lint, and a call that validates: pass over this rule. NULL turns all rules on again. */
DXCY_API dxcy_status dxcy_allow_rule(dxcy_context *context, const char *rule);
/* What [[name]] stands for in YAML, and what the macro `name` does in HLSL. */
DXCY_API dxcy_status dxcy_define_macro(dxcy_context *context, const char *name, const char *value);
/* Forgets that macro. In HLSL it then counts as known to be undefined, as after -U. */
DXCY_API dxcy_status dxcy_undefine_macro(dxcy_context *context, const char *name);
/* HLSL input: how included files are read. The library opens no file itself; NULL reads none. */
DXCY_API dxcy_status dxcy_set_include_reader(dxcy_context *context, dxcy_include_reader *reader,
                                             void *user);
/* HLSL input: one more folder in which included files are looked for. NULL forgets them all. */
DXCY_API dxcy_status dxcy_add_include_folder(dxcy_context *context, const char *folder);
/* diff: how many unchanged lines of code are shown before and after a change. The default is 3. */
DXCY_API dxcy_status dxcy_set_context_lines(dxcy_context *context, size_t count);
/*
 * During a call, `passed` hears of each large stretch of memory that the library has finished
 * reading, so that a program which has mapped its input can let the system drop those pages. The
 * bytes must stay readable, and a stretch may lie outside any input. NULL turns that off.
 */
DXCY_API dxcy_status dxcy_on_bytes_passed(dxcy_context *context,
                                          void (*passed)(void *user, const void *data, size_t size),
                                          void *user);
/*
 * Makes messages call a flag or function of this header what the program's user knows it as:
 * dxcy_name_option(context, "DXCY_SALVAGE", "--salvage"). Once any has a name, messages give no
 * advice that needs one without.
 */
DXCY_API dxcy_status dxcy_name_option(dxcy_context *context, const char *setting, const char *name);
/* Which document of a YAML file, or which container of a file with several, counted from 1. */
DXCY_API dxcy_status dxcy_set_document(dxcy_context *context, size_t number);
/* Which container of a file: its C array's name, or its number from 1. NULL means all. */
DXCY_API dxcy_status dxcy_choose_container(dxcy_context *context, const char *which);
/* build: the result is this file with its containers replaced. A NULL name turns that off. */
DXCY_API dxcy_status dxcy_set_wrapper(dxcy_context *context, const char *name, const void *data,
                                      size_t size);
/* build: refuse a larger container. 0 leaves only the library's own limit. */
DXCY_API dxcy_status dxcy_set_max_size(dxcy_context *context, size_t size);
/* build: the result is C source for an array of this name. NULL turns that off. */
DXCY_API dxcy_status dxcy_set_c_array(dxcy_context *context, const char *identifier);
/* convert: the version of the result; 1, 2 and 3 mean 1.0, 1.1 and 1.2, and 0 the source's. */
DXCY_API dxcy_status dxcy_set_signature_version(dxcy_context *context, unsigned version);
/* convert, lint: the HLSL macro that holds the signature, or NULL. */
DXCY_API dxcy_status dxcy_set_signature_macro(dxcy_context *context, const char *name);
/* convert, lint: the function whose signature is taken from metadata, or NULL. */
DXCY_API dxcy_status dxcy_set_signature_function(dxcy_context *context, const char *name);
/* convert: the result is this shader with the signature put in. A NULL name turns that off. */
DXCY_API dxcy_status dxcy_set_shader(dxcy_context *context, const char *name, const void *data,
                                     size_t size);
/* lint: check shaders against this signature, in any form. A NULL name turns that off. */
DXCY_API dxcy_status dxcy_set_root_signature(dxcy_context *context, const char *name,
                                             const void *data, size_t size);
/* lint_pipeline, generate_signature: one more file of shaders. A NULL name forgets them all. */
DXCY_API dxcy_status dxcy_add_stage(dxcy_context *context, const char *name, const void *data,
                                    size_t size);

/*
 * In these calls, `name` is what messages call the input. The input is read only during the call.
 * It may be the same context's last result, or one of its items.
 */

/* A container to YAML or JSON. */
DXCY_API dxcy_status dxcy_dump(dxcy_context *context, const char *name, const void *data,
                               size_t size, unsigned flags);
/* The bytes of a container's selected parts, or with DXCY_BITCODE its bitcode. */
DXCY_API dxcy_status dxcy_extract(dxcy_context *context, const char *name, const void *data,
                                  size_t size, unsigned flags);
/* A shader's code alone, as text: of the selected part, or else of DXIL, ILDB, SHEX or SHDR. */
DXCY_API dxcy_status dxcy_listing(dxcy_context *context, const char *name, const void *data,
                                  size_t size, unsigned flags);
/* Any file as text for git's diff: each container as its dump, and other text as it is. */
DXCY_API dxcy_status dxcy_textconv(dxcy_context *context, const char *name, const void *data,
                                   size_t size, unsigned flags);
/* A shader's stage, inputs, outputs, bindings and constant buffers, as YAML or JSON. */
DXCY_API dxcy_status dxcy_reflect(dxcy_context *context, const char *name, const void *data,
                                  size_t size, unsigned flags);
/* A container with parts stripped, removed and added, then resources moved. No edit signs it. */
DXCY_API dxcy_status dxcy_edit(dxcy_context *context, const char *name, const void *data,
                               size_t size, unsigned flags);
/* YAML or JSON to a container. */
DXCY_API dxcy_status dxcy_build(dxcy_context *context, const char *name, const void *data,
                                size_t size, unsigned flags);
/*
 * What changed between two containers, each as bytes or as YAML. A side whose name and data are
 * both NULL is a file that does not exist.
 */
DXCY_API dxcy_status dxcy_diff(dxcy_context *context, const char *old_name, const void *old_data,
                               size_t old_size, const char *new_name, const void *new_data,
                               size_t new_size, unsigned flags);
/* The mistakes in a container, given as bytes or as YAML. dxclint(1) lists the rules. */
DXCY_API dxcy_status dxcy_lint(dxcy_context *context, const char *name, const void *data,
                               size_t size, unsigned flags);
/* Whether the shaders of dxcy_add_stage() fit together, and one root signature covers them. */
DXCY_API dxcy_status dxcy_lint_pipeline(dxcy_context *context, unsigned flags);
/* The smallest plain root signature that covers the shaders of dxcy_add_stage(). */
DXCY_API dxcy_status dxcy_generate_signature(dxcy_context *context, dxcy_form to, unsigned flags);
/* A root signature from one form to another. */
DXCY_API dxcy_status dxcy_convert(dxcy_context *context, const char *name, const void *data,
                                  size_t size, dxcy_form from, dxcy_form to, unsigned flags);
/* Says in `content` what a file is. It reports nothing, and has no result. */
DXCY_API dxcy_status dxcy_identify(dxcy_context *context, const void *data, size_t size,
                                   unsigned flags, dxcy_content *content);
/*
 * What a file holds besides one container: other text or bytes, further documents, or macros. If
 * there is any, the status is DXCY_FOUND and the result is a phrase that says what. A file that
 * neither holds nor describes a container gives DXCY_OK.
 */
DXCY_API dxcy_status dxcy_find_extras(dxcy_context *context, const void *data, size_t size);
/* The JSON Schema of the language. */
DXCY_API dxcy_status dxcy_schema(dxcy_context *context);

/* A report sums up the comparison of many pairs of files. NULL if there is no memory. */
DXCY_API dxcy_report *dxcy_report_new(void);
DXCY_API void dxcy_report_free(dxcy_report *report);
/*
 * Compares a pair as dxcy_diff() does, and adds it to the report as `path`. The result is the text
 * to print for this pair. With DXCY_JSON or DXCY_STAT it is empty, and dxcy_report_finish() has
 * all.
 */
DXCY_API dxcy_status dxcy_report_add(dxcy_context *context, dxcy_report *report, const char *path,
                                     const char *old_name, const void *old_data, size_t old_size,
                                     const char *new_name, const void *new_data, size_t new_size,
                                     unsigned flags);
/* The end of the report, given the same flags. `skipped` counts files that the caller left out. */
DXCY_API dxcy_status dxcy_report_finish(dxcy_context *context, const dxcy_report *report,
                                        size_t skipped, unsigned flags);

/* These three give items in place of a result: see dxcy_item_count(). */

/* A container's parts, in the order of its table. */
DXCY_API dxcy_status dxcy_list_parts(dxcy_context *context, const char *name, const void *data,
                                     size_t size, unsigned flags);
/* The containers in a file: itself, a C source's arrays, a PDB's stream, or what DXCY_SCAN finds.
 */
DXCY_API dxcy_status dxcy_list_containers(dxcy_context *context, const char *name, const void *data,
                                          size_t size, unsigned flags);
/* The source files and compiler arguments in a PDB or debug shader, with names safe to create. */
DXCY_API dxcy_status dxcy_list_sources(dxcy_context *context, const char *name, const void *data,
                                       size_t size, unsigned flags);

/* These describe the last call, and last until the next one. */

/* NULL if there is none. A NUL follows it, and does not count. `size` may be NULL. */
DXCY_API const void *dxcy_result(const dxcy_context *context, size_t *size);

DXCY_API size_t dxcy_item_count(const dxcy_context *context);
/* A part's four bytes, an array's name, or a source's relative path. Empty if it has none. */
DXCY_API const char *dxcy_item_name(const dxcy_context *context, size_t index);
/* The bytes belong to the context, not to the input. `size` may be NULL. */
DXCY_API const void *dxcy_item_data(const dxcy_context *context, size_t index, size_t *size);
/* Where the item starts in the input: a part's header, or a container. */
DXCY_API size_t dxcy_item_offset(const dxcy_context *context, size_t index);

DXCY_API size_t dxcy_diagnostic_count(const dxcy_context *context);
/* The whole line, as in "rs.yaml:9:9: error: ...", with no line end. It is safe for a terminal. */
DXCY_API const char *dxcy_diagnostic_text(const dxcy_context *context, size_t index);
DXCY_API dxcy_severity dxcy_diagnostic_severity(const dxcy_context *context, size_t index);
/* The name of the input that it is about, as that was given. NULL if it is about none. */
DXCY_API const char *dxcy_diagnostic_file(const dxcy_context *context, size_t index);
/* Line and column count from 1, and are 0 where there is no place in a text. */
DXCY_API size_t dxcy_diagnostic_line(const dxcy_context *context, size_t index);
DXCY_API size_t dxcy_diagnostic_column(const dxcy_context *context, size_t index);
/* What follows the severity in the whole line. */
DXCY_API const char *dxcy_diagnostic_message(const dxcy_context *context, size_t index);

#ifdef __cplusplus
}
#endif

#endif
