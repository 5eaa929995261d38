/* The contrast of 3 that WCAG asks of a graphic, and the colours that a system may force. */
#include "plyscope/app/shell/screen.h"
#include "screens.h"

#include <math.h>

static double luminance(Color color) {
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * pow(((color >> (8 + 8 * i) & 0xFF) / 255.0 + 0.055) / 1.055, 2.4);
    return sum;
}

static double contrast(Color one, Color other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* What a translucent colour looks like on that ground. */
static Color seen_on(Color ground, Color color) {
    return color_mix(ground, color | 0xFF, color_alpha(color) / 255.0);
}

TEST(marks_that_are_not_reached_keep_a_contrast_of_3) {
    for (int theme = THEME_LIGHT; theme <= THEME_PRINT; theme++) {
        Viewer *viewer = viewer_open(search(NULL, "position=XXOOOX..."), 1024, 768);
        viewer->workspace->preferences.theme = (ThemeName)theme;
        press(viewer, "F5");
        const Canvas *canvas = ui_picture(viewer->ui);
        const Color page = canvas->theme->page;
        int marks = 0;
        for (const Item *item = canvas->items.items;
             item < canvas->items.items + canvas->items.count; item++) {
            const Color ink = item->paint.stroke | 0xFF;
            if (!item->paint.stroke || (ink != canvas->theme->max && ink != canvas->theme->min))
                continue;
            const double seen =
                luminance(color_mix(page, ink, (item->paint.stroke & 0xFF) / 255.0)) + 0.05;
            const double ratio = seen / (luminance(page) + 0.05);
            assert_true(fmax(ratio, 1 / ratio) >= 3);
            marks++;
        }
        assert_true(marks > 100);
        viewer_close(viewer);
    }
}

/* Windows's "Night sky" and "Desert". */
static const ForcedColors FORCED[] = {{0x000000FF, 0xFFFFFFFF, 0x8080FFFF},
                                      {0xFFFAEFFF, 0x3D3D3DFF, 0x1C5E75FF}};

static void require_strong_outlines(const Theme *theme) {
    const Color grounds[] = {theme->page, theme->band, theme->surface};
    for (size_t i = 0; i < COUNT_OF(grounds); i++) {
        assert_true(contrast(theme->unreached, grounds[i]) >= 3);
        assert_true(contrast(theme->edge, grounds[i]) >= 3);
    }
}

TEST(outlines_show_on_every_ground) {
    for (int theme = THEME_LIGHT; theme <= THEME_PRINT; theme++)
        require_strong_outlines(&THEMES[theme]);
    for (size_t i = 0; i < COUNT_OF(FORCED); i++) {
        const Theme theme = theme_of_forced_colors(FORCED[i]);
        require_strong_outlines(&theme);
    }
}

/* Returns how many last moves are marked, on faded boards too. */
static int require_strong_last_moves(const Canvas *canvas) {
    const Theme *theme = canvas->theme;
    int moves = 0;
    for (size_t i = 0; i + 1 < canvas->items.count; i++) {
        const Item *cell = &canvas->items.items[i];
        if ((cell->paint.fill | 0xFF) != theme->highlight)
            continue;
        const Color rim = seen_on(theme->page, cell[1].paint.stroke);
        REQUIRE(contrast(rim, theme->page) >= 3, "the rim is %08X", rim);
        moves++;
    }
    return moves;
}

TEST(the_last_move_has_a_rim_that_shows) {
    static const char *const searches[] = {"position=XXOOOX...", "board=4 depth=1"};
    for (int theme = THEME_LIGHT; theme <= THEME_PRINT; theme++) {
        for (size_t i = 0; i < COUNT_OF(searches); i++) {
            Viewer *viewer = viewer_open(search(NULL, searches[i]), 1024, 768);
            viewer->workspace->preferences.theme = (ThemeName)theme;
            press(viewer, "Right");
            let_time_pass(viewer, 1);
            assert_true(require_strong_last_moves(ui_picture(viewer->ui)) >= 3);
            viewer_close(viewer);
        }
    }
}

/* As a disabled button's label is. */
static bool is_greyed(const Canvas *canvas, Color ink) {
    return contrast(ink, canvas->theme->faint) < 1.4;
}

TEST(forced_colours_are_all_that_text_is_drawn_in) {
    for (size_t i = 0; i < COUNT_OF(FORCED); i++) {
        const ForcedColors forced = FORCED[i];
        Viewer *viewer = viewer_open(search("[[3,12,8],[2,4,6],[14,5,2]]", ""), 1024, 768);
        ui_follow_system(viewer->ui, (SystemSettings){.is_calm = true, .forced = forced});
        press(viewer, "T C");
        const Canvas *canvas = ui_picture(viewer->ui);
        assert_int_equal(canvas->theme->page, forced.page);
        for (size_t place = 0; place < canvas->items.count; place++) {
            const Item *item = &canvas->items.items[place];
            const Color ink = item->paint.fill | 0xFF;
            const bool is_forced = ink == forced.ink || ink == forced.link || ink == forced.page;
            REQUIRE(item->kind != ITEM_TEXT || is_forced || is_greyed(canvas, ink),
                    "“%s” is in %08X", item_text(canvas, item), ink);
        }
        ui_follow_system(viewer->ui, (SystemSettings){0});
        assert_ptr_equal(ui_picture(viewer->ui)->theme, &THEMES[THEME_DARK]);
        viewer_close(viewer);
    }
}

/* The map and the boards have greys of their own, and their lettering must show on those. */
static void require_readable_lettering(const Canvas *canvas) {
    const Item *items = canvas->items.items;
    for (size_t text = 0; text < canvas->items.count; text++) {
        if (items[text].kind != ITEM_TEXT || is_greyed(canvas, items[text].paint.fill))
            continue;
        Color ground = canvas->theme->page;
        for (size_t under = 0; under < text; under++)
            if (items[under].kind != ITEM_TEXT && items[under].paint.fill &&
                box_holds(items[under].box, box_centre(items[text].box)))
                ground = seen_on(ground, items[under].paint.fill);
        REQUIRE(contrast(seen_on(ground, items[text].paint.fill), ground) >= 3,
                "“%s” is lost on %08X", item_text(canvas, &items[text]), ground);
    }
}

TEST(no_lettering_is_lost_in_forced_colours) {
    static const char *const shown[][2] = {{"moves=5", "End H"},
                                           {"game=connect4 depth=2", "C"},
                                           {"game=othello depth=2", "Right"},
                                           {"game=nim", "C"}};
    for (size_t i = 0; i < COUNT_OF(FORCED); i++) {
        for (size_t j = 0; j < COUNT_OF(shown); j++) {
            Viewer *viewer = viewer_open(search(NULL, shown[j][0]), 1024, 768);
            ui_follow_system(viewer->ui, (SystemSettings){.is_calm = true, .forced = FORCED[i]});
            press(viewer, shown[j][1]);
            require_readable_lettering(ui_picture(viewer->ui));
            viewer_close(viewer);
        }
    }
}
