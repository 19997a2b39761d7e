/* A program whose own functions have the names of functions inside the library. */
#include <dxcyaml.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void arena_free(void);
void buffer_grow(void);

void arena_free(void)
{
    abort();
}

void buffer_grow(void)
{
    abort();
}

int main(void)
{
    const char *const yaml = "Parts: [ { Name: PRIV, Data: '01020304' } ]";
    dxcy_context *const context = dxcy_new();
    size_t size = 0;
    if (context && dxcy_build(context, "in.yaml", yaml, strlen(yaml), 0) == DXCY_OK)
        dxcy_result(context, &size);
    dxcy_free(context);
    printf("built %u bytes\n", (unsigned)size);
    return 0;
}
