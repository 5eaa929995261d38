#include "commands.h"
#include "plyscope/store/json.h"
#include "plyscope/text/language.h"

static Sentence message_of(const LogVerdict *verdict) {
    if (verdict->cause == CAUSE_NONE)
        return sentence("The search is correct: %s.", verdict->conventions.text);
    Buffer path = {0};
    for (size_t i = 0; i < LESSER(verdict->path.count, 40); i++)
        buffer_add_joined(&path, verdict->path.items[i].text, "/", i == 0);
    const Sentence node =
        sentence("%s%s", verdict->path.count ? "node " : "the root", buffer_text(&path));
    RELEASE(path);
    return sentence("Line %zu, %s: expected %s, but the log has %s. Likely cause: %s.%s%s",
                    verdict->line, node.text, verdict->expected.text, verdict->actual.text,
                    CAUSES[verdict->cause].text, verdict->hint.text[0] ? " " : "",
                    verdict->hint.text);
}

static void add_json(const LogVerdict *verdict, Buffer *out) {
    buffer_printf(out, "{\"ok\":%s,\"stray_lines\":%zu",
                  verdict->cause == CAUSE_NONE ? "true" : "false", verdict->stray_lines);
    if (verdict->cause == CAUSE_NONE) {
        buffer_add(out, ",\"conventions\":");
        json_add_text(out, verdict->conventions.text);
    } else {
        buffer_printf(out, ",\"line\":%zu,\"cause\":\"%s\",\"path\":[", verdict->line,
                      CAUSES[verdict->cause].name);
        for (size_t i = 0; i < verdict->path.count; i++) {
            buffer_add(out, i ? "," : "");
            json_add_text(out, verdict->path.items[i].text);
        }
        buffer_add(out, "]");
    }
    buffer_add(out, ",\"message\":");
    json_add_text(out, message_of(verdict).text);
    buffer_add(out, "}\n");
}

bool run_check(Arguments *arguments, Error *error) {
    if (!arguments->file_count)
        return FAIL(error, "check needs a LOG file, or - for standard input");
    /* Autograders read the verdict, so it is the same in every locale. */
    language_choose(LANGUAGE_EN);
    arguments->source.expects_log = true;
    if (!read_source(arguments, error))
        return false;
    const LogVerdict *verdict = arguments->source.recorded->trace->verdict;
    Buffer text = {0};
    if (verdict->stray_lines)
        fprintf(stderr, "plyscope: warning: %zu stray %s ignored\n", verdict->stray_lines,
                verdict->stray_lines == 1 ? "line was" : "lines were");
    const Options *options = &arguments->source.options;
    if (verdict->cause == CAUSE_ILLEGAL_MOVE && !options->setup.tree && !options->setup.rules &&
        !options->given)
        fputs("plyscope: warning: no game was named, so the log was read as tic-tac-toe from the "
              "empty board\n",
              stderr);
    if (setting(arguments, "json"))
        add_json(verdict, &text);
    else
        buffer_printf(&text, "%s\n", message_of(verdict).text);
    arguments->status = verdict->cause != CAUSE_NONE;
    return print_result(&text, error);
}
