/* Tells the host what a picture cannot: the controls with their names and roles, the caret and the
   prose. A screen reader and an input method need them. */
#include "core.h"

static Box in_pixels(const Ui *ui, Box box) {
    const double scale = ui->width / ui->page->canvas.width;
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

bool ui_caret(Ui *ui, Box *caret) {
    ui_refresh(ui);
    *caret = in_pixels(ui, ui->page->caret);
    return ui->page->typing;
}

static unsigned traits_of(const Ui *ui, const Control *control) {
    unsigned traits = 0;
    if (control->disabled)
        traits |= TRAIT_DISABLED;
    if (control->selected)
        traits |= TRAIT_SELECTED;
    if (control->opens)
        traits |= TRAIT_OPENS;
    if (takes_focus(control))
        traits |= TRAIT_TAB_STOP;
    if (is_named(ui->widgets.focused, control))
        traits |= TRAIT_FOCUSED;
    if (control->style == STYLE_MENU)
        traits |= TRAIT_OPENS_MENU;
    return traits;
}

static ControlRole role_of(const Control *control) {
    if (control->is_field)
        return ROLE_FIELD;
    if (control->in_tree.level)
        return ROLE_NODE;
    if (control->on_arrow)
        return ROLE_SLIDER;
    if (control->style != STYLE_ITEM)
        return ROLE_BUTTON;
    return control->is_tick ? ROLE_TICKED_ITEM : ROLE_ITEM;
}

bool ui_control(Ui *ui, size_t index, ControlInfo *info) {
    ui_refresh(ui);
    if (index >= ui->page->controls.count)
        return false;
    const PlacedControl *placed = &ui->page->controls.items[index];
    const Control *control = &placed->control;
    const char *name = spoken_name(ui->page, placed);
    *info = (ControlInfo){.id = control->id,
                          .argument = control->argument,
                          .box = in_pixels(ui, placed->box),
                          .enabled = !control->disabled,
                          .name = name,
                          .tip = control->tip && !strstr(name, control->tip) ? control->tip : "",
                          .role = role_of(control),
                          .traits = traits_of(ui, control),
                          .in_tree = control->in_tree,
                          .level = control->level};
    return true;
}

Sentence ui_control_state(Ui *ui, size_t index) {
    ui_refresh(ui);
    const Control *control = &ui->page->controls.items[index].control;
    if (!control->describe)
        return (Sentence){""};
    return control->describe(ui, control->argument);
}

TopKind ui_top(Ui *ui, const char **title) {
    ui_refresh(ui);
    *title = ui->page->top == TOP_MODE ? "" : ui->page->top_title.text;
    return ui->page->top;
}

const Field *ui_field(Ui *ui) {
    return field_on_top(ui);
}

const char *ui_story(Ui *ui) {
    ui_refresh(ui);
    return buffer_text(&ui->page->canvas.prose);
}
