/* What the Export dialog and its pages share. */
#ifndef PLYSCOPE_UI_EXPORTING_H
#define PLYSCOPE_UI_EXPORTING_H

#include "screens.h"

enum { USUAL_SHEET_COUNT = 30 };

typedef enum { THIS_FRAME, THIS_NODE, THE_CUTOFFS, ALL_FRAMES, TYPED_FRAMES } Which;

/* Each page has its choices, and an action that asks first if its argument is 1. */
void place_frame_choices(Ui *ui, Box *box);
void place_sheet_choices(Ui *ui, Box *box);
Action export_frames, export_sheets;
void ask_which_frames(Ui *ui);

void place_export_choice(Ui *ui, Box *box, const char *caption, ExportChoice choice,
                         const char *const *labels, bool disabled);
void suggest_place(Ui *ui);
void ask_to_go_on(Ui *ui, const Sentence *doubt, bool replaces, Action *action);

/* Closes the dialog, or returns to it with the error. */
void finish_export(Ui *ui, bool written, const char *place, const Error *error);

#endif
