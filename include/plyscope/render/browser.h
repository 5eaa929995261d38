/* A display list on a browser's own canvas, which starts and draws faster than Cairo would. */
#ifndef PLYSCOPE_RENDER_BROWSER_H
#define PLYSCOPE_RENDER_BROWSER_H

#include "plyscope/render/typesetter.h"

/* A function of the page's script; src/host/web/script/bridge.ts lists them. */
#ifdef __wasm__
#define FROM_SCRIPT(name) __attribute__((import_module("page"), import_name(#name))) script_##name
#else
#define FROM_SCRIPT(name) script_##name
#endif

/* Hands over the fonts that are compiled in. */
void browser_load_fonts(Typesetter *typesetter);
void browser_paint(Typesetter *typesetter, const Canvas *canvas, double scale);

#endif
