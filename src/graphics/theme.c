/* The colours of the three themes, and the mixing of colours. */
#include "plyscope/graphics/theme.h"

#include <math.h>
#include <stddef.h>

/* How much of a colour its tint has. */
#define TINT_STRENGTH 0.11
#define GREY_TINT_STRENGTH 0.06
#define FORCED_TINT_STRENGTH 0.16
#define FORCED_FAINT_STRENGTH 0.5
#define FORCED_UNREACHED_STRENGTH 0.7

const char *const THEME_NAMES[] = {"light", "dark", "print", NULL};

#define PRINT_COLORS                                                                               \
    .page = 0xFFFFFFFF, .band = 0xFFFFFFFF, .surface = 0xFFFFFFFF, .control = 0xE8E8E8FF,          \
    .border = 0x777777FF, .edge = 0x222222FF, .ink = 0x000000FF, .muted = 0x222222FF,              \
    .faint = 0x707070FF, .unreached = 0x707070FF, .accent = 0x000000FF, .on_strong = 0xFFFFFFFF,   \
    .max = 0x000000FF, .min = 0x000000FF, .cut = 0x000000FF, .good = 0x000000FF,                   \
    .table = 0x000000FF, .highlight = 0xCCCCCCFF, .in_grey = true

/* MAX and MIN are blue and orange, the pair that every common colour blindness keeps apart. */
const Theme THEMES[] = {
    [THEME_LIGHT] =
        {
            .page = 0xF7F8FAFF,
            .band = 0xEDF0F4FF,
            .surface = 0xFFFFFFFF,
            .control = 0xEBEEF3FF,
            .border = 0xD3D9E2FF,
            .edge = 0x76839AFF,
            .ink = 0x18202EFF,
            .muted = 0x526079FF,
            .faint = 0xB4BDCBFF,
            .unreached = 0x7C899FFF,
            .accent = 0x5F3DD4FF,
            .on_strong = 0xFFFFFFFF,
            .max = 0x0F5FB8FF,
            .min = 0xA34E00FF,
            .cut = 0xBB1C56FF,
            .good = 0x00705DFF,
            .table = 0x00677FFF,
            .highlight = 0xFFEE9EFF,
            .highlight_rim = 0x805E00FF,
        },
    [THEME_DARK] =
        {
            .page = 0x12161FFF,
            .band = 0x191E2AFF,
            .surface = 0x1F2533FF,
            .control = 0x2F374AFF,
            .border = 0x3C465CFF,
            .edge = 0x8592ABFF,
            .ink = 0xEEF1F7FF,
            .muted = 0xAAB5C9FF,
            .faint = 0x55607AFF,
            .unreached = 0x7E8BA4FF,
            .accent = 0xB7A4FFFF,
            .on_strong = 0x12161FFF,
            .max = 0x74B9FFFF,
            .min = 0xFFB454FF,
            .cut = 0xFF87ADFF,
            .good = 0x5BDDBDFF,
            .table = 0x6AD6F0FF,
            .highlight = 0x5A5020FF,
            .highlight_rim = 0xE8D060FF,
        },
    [THEME_PRINT] = {PRINT_COLORS, .highlight_rim = 0x555555FF},
};

const Theme SHEET_THEME = {PRINT_COLORS};

Theme theme_of_forced_colors(ForcedColors forced) {
    const Color page = forced.page;
    const Color ink = forced.ink;
    const Color tinted = color_mix(page, ink, FORCED_TINT_STRENGTH);
    return (Theme){
        .page = page,
        .band = page,
        .surface = page,
        .control = tinted,
        .border = ink,
        .edge = ink,
        .ink = ink,
        .muted = ink,
        .faint = color_mix(page, ink, FORCED_FAINT_STRENGTH),
        .unreached = color_mix(page, ink, FORCED_UNREACHED_STRENGTH),
        .accent = forced.link,
        .on_strong = page,
        .max = ink,
        .min = ink,
        .cut = ink,
        .good = ink,
        .table = ink,
        .highlight = tinted,
        .highlight_rim = ink,
        .in_grey = true,
    };
}

Color color_mix(Color from, Color to, double part) {
    Color mixed = 0;
    for (int shift = 0; shift <= COLOR_RED_SHIFT; shift += CHANNEL_BITS) {
        const double a = color_channel(from, shift);
        const double b = color_channel(to, shift);
        mixed |= (Color)(a + (b - a) * part + 0.5) << shift;
    }
    return mixed;
}

Color color_faded(Color color, double opacity) {
    const Color alpha = (Color)(color_alpha(color) * opacity + 0.5);
    return (color & ~(Color)CHANNEL_FULL) | alpha;
}

Color theme_tint(const Theme *theme, Color color) {
    return color_mix(theme->surface, color, theme->in_grey ? GREY_TINT_STRENGTH : TINT_STRENGTH);
}
