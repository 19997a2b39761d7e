#include "rootsig/hlsl/hlsl.h"

#include "base/limits.h"
#include "rootsig/hlsl/parser.h"
#include "rootsig/hlsl/search.h"

#include <inttypes.h>

bool hlsl_read(struct diagnostics *diagnostics, struct located_text text,
               const struct hlsl_options *options, struct root_signature *signature)
{
    if (text.text.size > LIMIT_HLSL_BYTES) {
        report_error(diagnostics, NOWHERE,
                     "the HLSL has %zu bytes, but the limit is %" PRIu64 " MiB", text.text.size,
                     LIMIT_HLSL_BYTES / MIB);
        return false;
    }
    const size_t errors = diagnostics->errors;
    struct lexer lexer = lexer_over(diagnostics, lexer_prepare(diagnostics->arena, text));
    lexer.has_comments = true;
    bool is_local = false;
    if (hlsl_find_string(&lexer, options, &is_local))
        hlsl_parse(lexer, options->compiler, signature);
    signature->flags |= is_local ? LOCAL_ROOT_SIGNATURE : 0;
    return diagnostics->errors == errors;
}
