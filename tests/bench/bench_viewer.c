/* Times recording, random jumps with their redraw, and batch export. */
#include "plyscope/export/export.h"
#include "plyscope/pictures/slides.h"
#include "plyscope/render/raster.h"
#include "screens.h"

#include <sys/resource.h>
#include <unistd.h>

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_jumps(Study *study, const char *name) {
    enum { JUMPS = 1000 };
    Viewer *viewer = viewer_open(study, 1920, 1080);
    Random random = random_seeded(1);
    Image image = {0};
    Error error;
    double times[JUMPS];
    REQUIRE(image_resize(&image, 1920, 1080, &error), "%s", error.message);
    for (size_t i = 0; i < JUMPS; i++) {
        const double began = clock_seconds();
        app_slide(viewer->app, random_below(&random, trace_last(study->trace) + 1));
        resize(viewer, 1920, 1080);
        let_time_pass(viewer, 1);
        render_pixels(shared_typesetter(), ui_picture(viewer->ui), &image);
        times[i] = (clock_seconds() - began) * 1000;
    }
    qsort(times, JUMPS, sizeof *times, by_size);
    printf("jump and redraw, %s (%s frames): median %.1f ms, 99th percentile %.1f ms, slowest %.1f "
           "ms\n",
           name, count_text(study->trace->counts.frames).text, times[JUMPS / 2],
           times[JUMPS * 99 / 100], times[JUMPS - 1]);
    image_release(&image);
    viewer_close(viewer);
}

static double best_time(const Options *options, Keeping keeping) {
    double best = VALUE_INFINITY;
    for (int i = 0; i < 7; i++) {
        Error error;
        const double began = clock_seconds();
        Study *study = study_run(options, keeping, NO_PROGRESS, &error);
        best = fmin(best, clock_seconds() - began);
        study_free(study);
    }
    return best * 1000;
}

static void time_recording(const Study *study) {
    const double recorded = best_time(&study->options, KEEP_FRAMES);
    const double unrecorded = best_time(&study->options, COUNT_ONLY);
    printf("recording %s frames: %.0f ms, %.2f times the %.0f ms unrecorded\n",
           count_text(study->trace->counts.frames).text, recorded, recorded / unrecorded,
           unrecorded);
}

static void time_export(const Study *study) {
    Slides slides = {.study = study, .width = 1920, .height = 1080};
    const Destination destination = destination_of("benchmark-frames", FORMAT_PNG);
    Error error;
    REQUIRE(select_frames(study, "9000-9399", &slides.frames, &error), "%s", error.message);
    const Pictures pictures = slides_pictures(&slides, typesetter_measurer(shared_typesetter()));
    const double began = clock_seconds();
    REQUIRE(export_pictures(&pictures, &destination, NO_PROGRESS, &error), "%s", error.message);
    printf("export at 1920x1080: %.0f PNGs a second\n",
           (double)pictures.count / (clock_seconds() - began));
    for (size_t i = 0; i < pictures.count; i++)
        remove(destination_file(&destination, &pictures, i).text);
    rmdir(destination.path.text);
    RELEASE(slides.frames);
}

/* With search options as its argument, it measures that search alone, so that the process's
   peak memory is that search's. */
static void time_scale(const char *options) {
    const double began = clock_seconds();
    Study *study = search(NULL, options);
    const double seconds = clock_seconds() - began;
    const double frames = (double)study->trace->counts.frames;
    time_jumps(study, options);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("recorded in %.2f s, %.1f ns a frame; the whole process peaked at %.1f bytes a frame\n",
           seconds, seconds * 1e9 / frames, (double)usage.ru_maxrss * 1024 / frames);
}

int main(int count, char **words) {
    if (count > 1) {
        time_scale(words[1]);
        return 0;
    }
    Study *alphabeta = search(NULL, "");
    Study *minimax = search(NULL, "algo=minimax");
    time_recording(minimax);
    time_export(alphabeta);
    time_jumps(alphabeta, "alpha-beta");
    time_jumps(minimax, "minimax");
    return 0;
}
