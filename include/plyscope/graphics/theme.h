/* Colours by meaning. Nothing is told by colour alone: shapes and words differ too. */
#ifndef PLYSCOPE_GRAPHICS_THEME_H
#define PLYSCOPE_GRAPHICS_THEME_H

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBBAA; 0 paints nothing. */
typedef uint32_t Color;

enum { CHANNEL_BITS = 8, CHANNEL_FULL = 0xFF };
enum { COLOR_RED_SHIFT = 24, COLOR_GREEN_SHIFT = 16, COLOR_BLUE_SHIFT = 8 };

static inline unsigned color_channel(Color color, int shift) {
    return color >> shift & CHANNEL_FULL;
}

static inline unsigned color_alpha(Color color) {
    return color & CHANNEL_FULL;
}

typedef struct {
    Color page, band, surface, control, border, edge;
    Color ink, muted, faint;
    /* Of nodes and edges: paler than searched ones, but with a contrast of 3 on every ground. */
    Color unreached;
    Color accent, on_strong; /* `on_strong` is text on any strong colour */
    Color max, min, cut, good, table;
    Color highlight, highlight_rim; /* the last move; only the rim has a contrast of 3 */
    bool in_grey;
} Theme;

typedef enum { THEME_LIGHT, THEME_DARK, THEME_PRINT } ThemeName;

extern const Theme THEMES[];
extern const char *const THEME_NAMES[];
/* The print theme as worksheets have it. A seed's sheet must repeat, so this never changes. */
extern const Theme SHEET_THEME;

/* The few colours that a system's high-contrast setting allows; all zero without that setting. */
typedef struct {
    Color page, ink, link;
} ForcedColors;
/* Like the print theme, it tells things apart by their shapes and words. */
Theme theme_of_forced_colors(ForcedColors forced);

Color color_mix(Color from, Color to, double part);
Color color_faded(Color color, double opacity);

/* A pale background in the colour's hue, on which the colour itself is readable. */
Color theme_tint(const Theme *theme, Color color);

#endif
