/* Describes the controls and texts to the script. A screen reader, the keyboard and an input method
   need them, and cannot read them from a picture. */
#include "web.h"

void FROM_SCRIPT(layer)(TopKind kind, const char *title, const char *tree_name,
                        const char *tree_tip);
void FROM_SCRIPT(control)(const char *id, double argument, const char *name, const char *tip,
                          ControlRole role, unsigned traits, double x, double y, double w,
                          double h);
/* Each of these three adds to the control that was last described. */
void FROM_SCRIPT(field)(const char *text, size_t caret, bool is_selected, bool is_typing);
void FROM_SCRIPT(node)(uint32_t level, uint32_t place, uint32_t siblings, bool has_children);
void FROM_SCRIPT(slider)(double level, const char *value);
void FROM_SCRIPT(screen)(const char *title, const char *language, const char *story);

static void mirror_control(Ui *ui, size_t index, const ControlInfo *info) {
    const Sentence state = ui_control_state(ui, index);
    const TreePlace in_tree = info->in_tree;
    const Box box = info->box;
    Sentence name = sentence("%s", info->name);
    Box caret;
    if (info->role == ROLE_NODE && state.text[0])
        sentence_add(&name, ": %s", state.text);
    script_control(info->id, (double)info->argument, name.text, info->tip, info->role, info->traits,
                   box.x, box.y, box.w, box.h);
    if (info->role == ROLE_FIELD)
        script_field(ui_field(ui)->text, ui_field(ui)->caret, ui_field(ui)->selected,
                     ui_caret(ui, &caret));
    else if (info->role == ROLE_NODE)
        script_node(in_tree.level, in_tree.place, in_tree.siblings, in_tree.has_children);
    else if (info->role == ROLE_SLIDER)
        script_slider(info->level, state.text);
}

void mirror_screen(Ui *ui) {
    static uint64_t edition;
    if (ui_edition(ui) == edition)
        return;
    edition = ui_edition(ui);
    const char *title = NULL;
    const TopKind top = ui_top(ui, &title);
    script_layer(top, title, tr("Game tree"),
                 tr("Down goes to a child, Up to the parent, and Left and Right along the row."));
    ControlInfo info;
    for (size_t i = 0; ui_control(ui, i, &info); i++)
        if (*info.name)
            mirror_control(ui, i, &info);
    mirror_article(ui);
    script_screen(ui_title(ui).text, LANGUAGE_NAMES[language_now()], ui_story(ui));
}
