/* The Export dialog's "Web page" choices, and the job that writes the page. */
#include "exporting.h"
#include "plyscope/app/saved_form.h"
#include "plyscope/app/shell/lessons.h"

typedef enum { AT_THIS_FRAME, AT_THE_START, IN_PRACTICE, IN_EXAM } PageStart;

typedef struct {
    Path path;
    PageRequest request;
} Publishing;

static bool publish(void *data, const Workspace *workspace, Progress progress, Error *error) {
    const Publishing *page = data;
    Buffer link = {0};
    const bool good =
        workspace_page_link(workspace, page->request, &link, progress, error) &&
        workspace->host->exports->page(buffer_text(&link), page->path.text, progress, error);
    RELEASE(link);
    return good;
}

static void published(Ui *ui, void *data, const Error *failure) {
    finish_export(ui, ((Publishing *)data)->path.text, failure);
}

static Path page_path(const Ui *ui) {
    return path_completed(chosen_path(ui, OWN(ui)->place.text).text, PAGE_ENDINGS);
}

static void submit_page(Ui *ui, int64_t unused) {
    static const Activity practices[] = {[IN_PRACTICE] = ACTIVITY_QUIZ, [IN_EXAM] = ACTIVITY_EXAM};
    const PageStart start = (PageStart)OWN(ui)->choices[CHOICE_START];
    (void)unused;
    Publishing *page = submit_job(ui, publish, published, sizeof *page);
    *page = (Publishing){page_path(ui),
                         {.has_lesson = holds_lesson(ui),
                          .opens_here = start == AT_THIS_FRAME,
                          .practice = practices[start]}};
}

void export_web_page(Ui *ui, int64_t consent) {
    const Path path = page_path(ui);
    if (consent == UNCONFIRMED && asks_before_replacing(ui, &path, export_web_page))
        return;
    if (holds_lesson(ui))
        after_updating_scene(ui, submit_page, 0);
    else
        submit_page(ui, 0);
}

static void suggest_start(Ui *ui) {
    OWN(ui)->choices[CHOICE_START] = holds_lesson(ui) ? AT_THE_START : AT_THIS_FRAME;
}

/* A built-in lesson stays open behind a teacher's own tree, but is then not what is meant. */
void suggest_content(Ui *ui) {
    const OpenLesson *open_lesson = &ui->workspace.open_lesson;
    const bool is_left_behind = open_lesson->built_in && !open_lesson->is_shown;
    OWN(ui)->choices[CHOICE_CONTENT] = is_left_behind ? THIS_SEARCH : THE_LESSON;
    suggest_start(ui);
}

static void choose_content(Ui *ui, int64_t choice) {
    choose_export(ui, choice);
    suggest_start(ui);
    suggest_place(ui);
}

void place_page_choices(const Ui *ui, Box *box) {
    static const char *const contents[] = {MESSAGE("the whole lesson"), MESSAGE("this search"),
                                           NULL};
    static const char *const starts[] = {MESSAGE("here"), MESSAGE("at the start"),
                                         MESSAGE("in practice"), MESSAGE("as an exam"), NULL};
    if (ui->workspace.open_lesson.lesson)
        place_export_choice(ui, box, CHOICE_CONTENT, contents, choose_content);
    place_export_choice(ui, box, CHOICE_START, starts, choose_export);
    place_note(ui->page, box,
               tr("One file that runs in any browser, on a phone too, with no network. Put it on "
                  "your course's site, or send it."));
}
