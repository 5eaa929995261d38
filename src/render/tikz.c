/* TikZ, in the fonts of the document that it goes into. */
#include "plyscope/base/utf8.h"
#include "plyscope/render/vector.h"

#include <math.h>
#include <string.h>

/* A wide picture comes out about as wide as a page's text. */
#define POINTS_PER_UNIT 0.42

void tikz_begin(Point units, FILE *file) {
    fprintf(
        file,
        "%% Made by plyscope. Each tikzpicture can be copied into any document that loads tikz.\n"
        "\\documentclass{article}\n"
        "\\usepackage[paperwidth=%.0fpt,paperheight=%.0fpt,margin=4pt]{geometry}\n"
        "\\usepackage{tikz}\n\\pagestyle{empty}\n\\setlength{\\parindent}{0pt}\n\\begin{document}"
        "\n",
        units.x * POINTS_PER_UNIT + 12, units.y * POINTS_PER_UNIT + 12);
}

void tikz_finish(FILE *file) {
    fputs("\\end{document}\n", file);
}

static const char *command_for(uint32_t character) {
    static const struct {
        uint32_t character;
        const char *command;
    } commands[] = {
        {'\\', "\\textbackslash{}"},
        {'^', "\\^{}"},
        {'~', "\\~{}"},
        {'<', "\\textless{}"},
        {'>', "\\textgreater{}"},
        {'|', "\\textbar{}"},
        {'"', "\\texttt{\\char34}"},
        {'`', "\\`{}"},
        {'-', "{-}"},
        {'\'', "{'}"},
        {'$', "$\\$$"},
        {0x3B1, "$\\alpha$"},
        {0x3B2, "$\\beta$"},
        {0x3A3, "$\\Sigma$"},
        {0x221E, "$\\infty$"},
        {0x2212, "$-$"},
        {0x2264, "$\\le$"},
        {0x2265, "$\\ge$"},
        {0xD7, "$\\times$"},
        {0xF7, "$\\div$"},
        {0xB7, "$\\cdot$"},
        {0x2026, "\\ldots{}"},
        {0x203A, "$\\rangle$"},
        {0x2192, "$\\to$"},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (commands[i].character == character)
            return commands[i].command;
    return NULL;
}

static bool pdflatex_knows(uint32_t character) {
    const bool icelandic = (character | 0x20) == 0xF0 || (character | 0x20) == 0xFE;
    return character < 0x7F || (character >= 0xC0 && character <= 0xFF && !icelandic);
}

static void write_words(const char *text, FILE *file) {
    while (*text) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        const int length = (int)(text - start);
        if (command_for(character))
            fputs(command_for(character), file);
        else if (pdflatex_knows(character))
            fprintf(file, "%s%.*s", strchr("#%&_{}", *start) ? "\\" : "", length, start);
        else /* XeLaTeX and LuaLaTeX print it; pdfLaTeX, which would stop, prints its code. */
            fprintf(file, "\\ifdefined\\Uchar %.*s\\else{\\tiny[%04X]}\\fi{}", length, start,
                    character);
    }
}

static void write_color(const char *role, Color color, FILE *file) {
    if (!(color & 0xFF))
        return;
    fprintf(file, "%s={rgb,255:red,%u;green,%u;blue,%u},", role, color >> 24, color >> 16 & 0xFF,
            color >> 8 & 0xFF);
    if ((color & 0xFF) < 0xFF)
        fprintf(file, "%s opacity=%.2f,", role, (color & 0xFF) / 255.0);
}

static void write_text(const Canvas *canvas, const Item *item, FILE *file) {
    static const char *const fonts[] = {"\\sffamily", "\\sffamily\\bfseries", "\\ttfamily"};
    fputs("\\node[", file);
    write_color("text", item->paint.fill, file);
    fprintf(file, "anchor=base,inner sep=0pt,scale=%.3f,font=%s] at (%.1f,%.1f) {",
            item->size * POINTS_PER_UNIT / 10, fonts[item->font], box_centre(item->box).x,
            item_baseline(item));
    write_words(item_text(canvas, item), file);
    fputs("};\n", file);
}

static void write_shape(const Canvas *canvas, const Item *item, FILE *file) {
    const Box box = item->box;
    const double dash = item->paint.dash * POINTS_PER_UNIT;
    fputs("\\path[", file);
    write_color("fill", item->paint.fill, file);
    write_color("draw", item->paint.stroke, file);
    if (dash > 0)
        fprintf(file, "dash pattern=on %.2fpt off %.2fpt,line cap=butt,", dash, dash * 0.7);
    if (item->kind == ITEM_BOX && item->size > 0)
        fprintf(file, "rounded corners=%.2fpt,", item->size * POINTS_PER_UNIT * 0.98);
    fprintf(file, "line width=%.2fpt]", item->paint.width * POINTS_PER_UNIT);
    if (item->kind == ITEM_BOX)
        fprintf(file, " (%.1f,%.1f) rectangle (%.1f,%.1f)", box.x, box.y, box.x + box.w,
                box.y + box.h);
    else if (item->kind == ITEM_CIRCLE)
        fprintf(file, " (%.1f,%.1f) circle[radius=%.2fpt]", box_centre(box).x, box_centre(box).y,
                item->size * POINTS_PER_UNIT);
    for (size_t i = 0; i < item->count; i++)
        fprintf(file, "%s (%.1f,%.1f)", i ? " --" : "", canvas->points.items[item->first + i].x,
                canvas->points.items[item->first + i].y);
    fputs(item->kind == ITEM_POLYGON ? " -- cycle;\n" : ";\n", file);
}

void tikz_add_picture(const Canvas *canvas, FILE *file) {
    fprintf(file,
            "\\newpage\n\\begin{tikzpicture}[x=%gpt,y=-%gpt,line cap=round,line join=round]\n",
            POINTS_PER_UNIT, POINTS_PER_UNIT);
    fprintf(file, "\\clip (0,0) rectangle (%.1f,%.1f);\n", canvas->width, canvas->height);
    write_shape(canvas,
                &(Item){.kind = ITEM_BOX,
                        .box = {0, 0, canvas->width, canvas->height},
                        .paint = filled(canvas->theme->page)},
                file);
    fputs("\\begin{scope}\n", file);
    for (const Item *item = canvas->items.items; item < canvas->items.items + canvas->items.count;
         item++) {
        if (item->kind == ITEM_CLIP)
            fprintf(file, "\\end{scope}\\begin{scope}\\clip (%.1f,%.1f) rectangle (%.1f,%.1f);\n",
                    item->box.x, item->box.y, item->box.x + item->box.w, item->box.y + item->box.h);
        else
            (item->kind == ITEM_TEXT ? write_text : write_shape)(canvas, item, file);
    }
    fputs("\\end{scope}\n\\end{tikzpicture}\n", file);
}
