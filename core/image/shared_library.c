#include "image/shared_library.h"

#include "base/error.h"

#include <dlfcn.h>
#include <string.h>

bool shared_library_load(const char *file, const char *const *names, void *pointers,
                         const char *format_name, cuflame_error *error)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library)
        return fail(error, CUFLAME_IO_FAILED, "writing %s needs a library that is missing: %s",
                    format_name, dlerror());
    bool found = true;
    for (size_t i = 0; found && names[i]; i++) {
        void *function = dlsym(library, names[i]);
        memcpy((char *)pointers + i * sizeof function, &function, sizeof function);
        found = function || fail(error, CUFLAME_IO_FAILED, "%s lacks %s", file, names[i]);
    }
    dlclose(library);
    return found;
}
