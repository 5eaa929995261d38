/* A libFuzzer target for everything that reads users' files; tests/fuzz runs it. */
#include "plyscope/store/source.h"
#include "plyscope/tree/notation.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require_round_trip(const Tree *tree) {
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    tree_write(tree, true, &first);
    Tree *again = tree_read(buffer_text(&first), NULL, &error);
    if (again)
        tree_write(again, true, &second);
    if (!same_text(buffer_text(&first), buffer_text(&second))) {
        fprintf(stderr, "%s\ndoes not read back: %s\n", buffer_text(&first),
                again ? buffer_text(&second) : error.message);
        abort();
    }
    tree_release(again);
    RELEASE(first);
    RELEASE(second);
}

static void read_as_file(const uint8_t *data, size_t size, const char *options) {
    static Source source;
    Error error;
    source = (Source){0};
    options_start(&source.options);
    options_set_all(&source.options, options, &source.texts, &error);
    FILE *file = fmemopen((void *)data, size, "rb");
    if (source_read_stream(&source, file, NO_PROGRESS, &error)) {
        if (source.options.setup.tree && source.options.setup.tree->nodes.count < 5000)
            require_round_trip(source.options.setup.tree);
        study_free(source_study(&source, KEEP_FRAMES, NO_PROGRESS, &error));
    }
    fclose(file);
    source_release(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    read_as_file(data, size, "max-frames=300");
    if (size % 4 == 1)
        read_as_file(data, size, "max-frames=300 moves=5,1,9");
    if (size % 4 == 0)
        read_as_file(data, size, "max-frames=300 branching=2 levels=max,chance");
    return 0;
}
