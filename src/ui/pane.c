#include "plyscope/ui/pane.h"

#include "core.h"
#include "plyscope/base/random.h"

#define GLIDE_SECONDS 0.22

static double glide_seconds(const Ui *ui) {
    return ui->app.playing ? fmin(GLIDE_SECONDS, ui->app.preferences.frame_seconds * 0.7)
                           : GLIDE_SECONDS;
}

bool is_gliding(const TreePane *pane) {
    return pane->glide_from.count > 0;
}

void pane_forget(TreePane *pane) {
    moment_release(&pane->moment);
    scene_release(&pane->scene);
    pane->moment = (Moment){0};
    pane->is_new = true;
}

void pane_release(TreePane *pane) {
    pane_forget(pane);
    RELEASE(pane->shown);
    RELEASE(pane->glide_from);
}

static void glide(Ui *ui, bool begins) {
    TreePane *pane = &ui->pane;
    if (begins) {
        const Footprints spare = pane->glide_from;
        pane->glide_from = pane->shown;
        pane->shown = spare;
        pane->glide_began = ui->app.now;
    }
    const double part = (ui->app.now - pane->glide_began) / glide_seconds(ui);
    if (part >= 1 || ui->is_calm || ui->page->plain || glide_seconds(ui) < 0.05 ||
        !scene_glide(&pane->scene, &pane->glide_from, part))
        pane->glide_from.count = 0;
    scene_footprints(&pane->scene, &pane->shown);
}

static void lay_out(Ui *ui, FrameNumber frame, Box area, bool untagged, bool is_tapped) {
    TreePane *pane = &ui->pane;
    const Study *study = ui->app.study;
    const bool stepped = frame != pane->frame_shown;
    const bool is_first = pane->is_new || pane->laid_out_in != area.w;
    pane->laid_out_in = area.w;
    if (stepped || pane->is_new)
        pane->playout_back = 0;
    pane_forget(pane);
    pane->is_new = false;
    pane->frame_shown = frame;
    pane->moment = moment_at(study->game, study->trace, frame);
    pane->moment.playout_back = pane->playout_back;
    pane->moment.letters = ui->app.preferences.letters || ui->app.staging.letters;
    pane->moment.showing = app_showing(&ui->app);
    Camera camera = pane->camera;
    camera.text_size = text_growth(ui);
    camera.untagged = untagged;
    camera.is_tapped = is_tapped;
    pane->scene = scene_build(&ui->page->canvas, &pane->moment, area, camera);
    shift_view(pane, (Point){0, 0});
    if (stepped || (is_first && is_compact(ui) && !is_tapped))
        bring_into_view(pane, scene_current(&pane->scene, &pane->moment)->at);
    glide(ui, stepped);
}

void lay_out_frame(Ui *ui, FrameNumber frame, Box area) {
    TreePane *pane = &ui->pane;
    if (pane->is_new) {
        const Game *game = ui->app.study->game;
        const uint64_t subject =
            hash_text(scramble(game->root->hash ^ (uintptr_t)game->tree) + (uint64_t)game->depth,
                      game->rules->name);
        pane->shown.count = pane->glide_from.count = 0;
        pane->camera = subject == pane->subject ? pane->camera : FITTED;
        pane->camera.whole |= ui->app.staging.whole && scene_can_be_whole(game);
        pane->subject = subject;
    }
    lay_out(ui, frame, area, false, false);
}

void lay_out_whole_tree(Ui *ui, Box area, bool untagged) {
    ui->pane.camera.whole = true;
    ui->pane.frame_shown = trace_last(ui->app.study->trace);
    lay_out(ui, ui->pane.frame_shown, area, untagged, true);
}
