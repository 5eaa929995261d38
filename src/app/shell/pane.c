/* Lays out the tree or the map for the mode that shows it, and glides it from step to step. */
#include "plyscope/app/shell/pane.h"
#include "plyscope/app/open_lesson.h"

#include "core.h"

#define GLIDE_SECONDS 0.22
#define MOTION_SECONDS 0.48
#define LEAST_MOTION_SECONDS 0.15
#define LEAST_GLIDE_SECONDS 0.05
/* While playing, the largest share of a step's time that motion may take. */
#define MOVING_SHARE 0.7

static double seconds_to_move(const Ui *ui, double usual) {
    if (!ui->workspace.playing)
        return usual;
    return fmin(usual, ui->workspace.preferences.frame_seconds * MOVING_SHARE);
}

bool is_gliding(const TreePane *pane) {
    return pane->glide_from.count > 0 || pane->moment.motion.frame;
}

static bool is_still(const Ui *ui) {
    return ui->is_calm || ui->workspace.preferences.is_still || ui->page->plain;
}

/* The step's motion at this instant. There is none when steps come too fast to follow, from Play or
   a held key. */
static Motion motion_now(Ui *ui, FrameNumber frame) {
    TreePane *pane = &ui->pane;
    const double seconds = seconds_to_move(ui, MOTION_SECONDS);
    const double since = ui->workspace.now - pane->glide_began;
    if (frame != pane->frame_shown || pane->is_new)
        pane->moves_from = pane->is_new || since < LEAST_MOTION_SECONDS ? frame : pane->frame_shown;
    if (is_still(ui) || seconds < LEAST_MOTION_SECONDS)
        return (Motion){0};
    return motion_between(ui->workspace.study->trace, pane->moves_from, frame,
                          frame != pane->frame_shown ? 0 : since / seconds);
}

void pane_forget(TreePane *pane) {
    moment_release(&pane->moment);
    scene_release(&pane->scene);
    pane->moment = (Moment){0};
    pane->is_new = true;
}

void pane_release(TreePane *pane) {
    pane_forget(pane);
    map_release(&pane->map);
    RELEASE(pane->shown);
    RELEASE(pane->glide_from);
}

static void glide(Ui *ui, bool begins) {
    TreePane *pane = &ui->pane;
    if (begins) {
        const Footprints reused = pane->glide_from;
        pane->glide_from = pane->shown;
        pane->shown = reused;
        pane->glide_began = ui->workspace.now;
    }
    const double seconds = seconds_to_move(ui, GLIDE_SECONDS);
    const double part = (ui->workspace.now - pane->glide_began) / seconds;
    if (part >= 1 || is_still(ui) || seconds < LEAST_GLIDE_SECONDS ||
        !scene_glide(&pane->scene, &pane->glide_from, part))
        pane->glide_from.count = 0;
    scene_footprints(&pane->scene, &pane->shown);
}

/* A restored viewpoint belongs to the first frame that is shown with it. */
static bool has_stepped(const TreePane *pane, FrameNumber frame) {
    return frame != pane->frame_shown && !(pane->is_new && pane->viewpoint->is_restored);
}

static void take_moment(Ui *ui, FrameNumber frame, Motion motion) {
    TreePane *pane = &ui->pane;
    const Study *study = ui->workspace.study;
    if (has_stepped(pane, frame)) {
        pane->viewpoint->playout_back = 0;
        pane->viewpoint->is_restored = false;
    }
    if (pane->is_new) {
        map_release(&pane->map);
        pane->shown.count = pane->glide_from.count = 0;
    }
    pane_forget(pane);
    pane->is_new = pane->shows_map = false;
    pane->frame_shown = frame;
    pane->moment = moment_at(study->game, study->trace, frame);
    pane->moment.playout_back = pane->viewpoint->playout_back;
    pane->moment.letters = workspace_shows_letters(&ui->workspace);
    pane->moment.view_options = workspace_view_options(&ui->workspace);
    pane->moment.motion = motion;
    if (is_at_home(ui))
        return;
    /* The class's questions belong to the viewer, and not to the editor or to practice. */
    pane->moment.view_options.hides_unseen = false;
    pane->moment.view_options.pin = NULL;
    pane->moment.view_options.inquiry = NULL;
    pane->moment.hides_changes = true;
}

/* Another scene numbers its nodes differently, so the focus finds its node again by the id. */
static void keep_focus_on(Ui *ui, uint64_t id) {
    const Scene *scene = &ui->pane.scene;
    focus_node(ui, scene_current(scene, &ui->pane.moment));
    for (const SceneNode *node = scene->nodes; node < scene->nodes + scene->count; node++)
        if (node->id == id && !node->is_left_out)
            focus_node(ui, node);
}

static void lay_out(Ui *ui, FrameNumber frame, Box area, Camera camera, Motion motion) {
    TreePane *pane = &ui->pane;
    const bool stepped = has_stepped(pane, frame);
    const bool is_first =
        (pane->is_new || pane->laid_out_in != area.w) && !pane->viewpoint->is_restored;
    const bool keeps_focus = has_focused_node(ui);
    const uint64_t focused_id =
        keeps_focus ? pane->scene.nodes[ui->widgets.focused.argument].id : 0;
    pane->laid_out_in = area.w;
    take_moment(ui, frame, motion);
    camera.text_size = text_growth(ui);
    camera.hides_cases = ui->mode->hides_answers;
    pane->scene = scene_build(&ui->page->canvas, &pane->moment, area, camera);
    if (keeps_focus)
        keep_focus_on(ui, focused_id);
    shift_view(pane, (Point){0, 0});
    if (stepped || (is_first && is_compact(ui) && !camera.is_tapped)) {
        const SceneNode *scored = is_compact(ui) ? scene_scored(&pane->scene, &pane->moment) : NULL;
        bring_into_view(pane, scene_current(&pane->scene, &pane->moment));
        if (scored)
            bring_into_view(pane, scored);
    }
    glide(ui, stepped);
}

static Camera chosen_camera(const Ui *ui) {
    Camera camera = ui->workspace.viewpoint.camera;
    camera.whole = workspace_shows_whole(&ui->workspace);
    /* A scene's words may be about any part of its tree, so none may be out of view. */
    const bool has_words = is_at_home(ui) && workspace_scene(&ui->workspace);
    camera.is_figure = workspace_is_read(&ui->workspace) || (has_words && is_compact(ui));
    return camera;
}

void lay_out_frame(Ui *ui, FrameNumber frame, Box area) {
    lay_out(ui, frame, area, chosen_camera(ui), (Motion){0});
}

static void lay_out_map(Ui *ui, Box area) {
    TreePane *pane = &ui->pane;
    const bool stepped = has_stepped(pane, ui->workspace.frame);
    take_moment(ui, ui->workspace.frame, (Motion){0});
    pane->shown.count = pane->glide_from.count = 0;
    pane->moves_from = ui->workspace.frame;
    pane->shows_map = true;
    if (stepped)
        keep_on_map(pane, map_range_of_frame(&pane->moment));
    map_lay_out(&pane->map, &ui->page->canvas, &pane->moment, area, MAP_FULL,
                pane->viewpoint->map_range);
    pane->scene.area = pane->map.plot;
}

bool shows_board_alone(const Ui *ui) {
    return ui->workspace.staging.view == VIEW_POSITION &&
           look_of(ui->workspace.study->game->rules)->paint;
}

void lay_out_search(Ui *ui, Box area, Box strip) {
    TreePane *pane = &ui->pane;
    if (shows_board_alone(ui)) {
        take_moment(ui, ui->workspace.frame, (Motion){0});
        pane->shown.count = pane->glide_from.count = 0;
        return;
    }
    if (ui->workspace.staging.view == VIEW_MAP) {
        lay_out_map(ui, area);
        return;
    }
    lay_out(ui, ui->workspace.frame, area, chosen_camera(ui), motion_now(ui, ui->workspace.frame));
    if (strip.h > 0)
        map_lay_out(&pane->map, &ui->page->canvas, &pane->moment, strip, MAP_STRIP, WHOLE_MAP);
}

void lay_out_whole_tree(Ui *ui, Box area, RoomAtNodes room) {

    ui->pane.moves_from = ui->pane.frame_shown = trace_last(ui->workspace.study->trace);
    Camera camera = ui->workspace.viewpoint.camera;
    camera.whole = true;
    camera.untagged = room != ROOM_FOR_TAGS;
    camera.has_windows = room == ROOM_FOR_WINDOW_BOXES;
    camera.may_stagger = room == ROOM_FOR_VALUE_BOXES;
    camera.is_tapped = true;
    lay_out(ui, ui->pane.frame_shown, area, camera, (Motion){0});
}
