/* The menu of what else can be done with a search, which keeps the toolbar short. */
#include "plyscope/ui/screen.h"

extern const Screen TOOLS_SCREEN;

static void draw(const Ui *ui) {
    ARRAY(Control) items = {0};
    for (const Screen *const *screen = ui->screens; *screen; screen++) {
        if (!(*screen)->is_tool)
            continue;
        Control item = (*screen)->offer(ui);
        item.hidden |= item.style == STYLE_PRIMARY;
        item.tip = NULL;
        PUSH(items, item);
    }
    place_menu(ui, items.items, items.count);
    RELEASE(items);
}

static Control offer(const Ui *ui) {
    (void)ui;
    return menu_button("tools", tr("Tools"), tr("Play, practise, compare, export"), "Ctrl+T",
                       &TOOLS_SCREEN);
}

const Screen TOOLS_SCREEN = {.offer = offer, .at_right = true, .draw = draw};
