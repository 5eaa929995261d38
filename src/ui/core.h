/* What the Ui's own files share. */
#ifndef PLYSCOPE_UI_CORE_H
#define PLYSCOPE_UI_CORE_H

#include "plyscope/ui/screen.h"

void draw_overlays(const Ui *ui);
/* When the pointed control's tooltip appears; infinity if it has none. */
double tip_time(const Ui *ui);
void use_control(Ui *ui, PlacedControl placed);
bool take_key(Ui *ui, const char *key);
bool take_held_key(Ui *ui, const char *key);
void take_text(Ui *ui, const char *text, bool is_repeat);
void take_pointer_move(Ui *ui, Point at);
void take_press(Ui *ui, Point at);
void take_release(Ui *ui, Point at);
void take_wheel(Ui *ui, double notches);

#endif
