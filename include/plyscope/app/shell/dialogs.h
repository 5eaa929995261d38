/* The dialogs that any screen may raise. */
#ifndef PLYSCOPE_APP_SHELL_DIALOGS_H
#define PLYSCOPE_APP_SHELL_DIALOGS_H

#include "plyscope/app/shell/screen.h"

/* Reads what was typed or chosen. If it fails, or a job that it submits does, the dialog returns
   with the error. */
typedef bool Accept(Ui *ui, const char *text, Error *error);
/* Replaces the dialog `asker` with `under`, and calls `accept`. If that fails, `asker` reopens with
   the error. */
void hand_over(Ui *ui, const Screen *asker, const Screen *under, Accept *accept, const char *text);

/* Asks for a line of text, with a keypad of digits. The field starts with `text`. */
void ask(Ui *ui, const char *title, const char *explanation, const char *text, Accept *accept);
/* Like ask, but the keypad starts with letters. */
void ask_for_words(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept);
/* Like ask_for_words, but the field starts empty, and pasted text keeps its line ends. */
void ask_for_lines(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept);
/* The type of ask and ask_for_words. */
typedef void Asker(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept);
/* A field for a dialog that has no room for a keypad. A button beside the field opens a keypad. */
void place_name_field(const Ui *ui, Box box, const char *id, const Field *field);

/* A question with up to three buttons: Cancel, `no` (unless NULL) and `yes`, which Enter
   presses. */
typedef struct {
    const char *title;
    Sentence text;
    const char *yes, *no;
    Action *on_yes, *on_no;
    bool only_tells;          /* it is only a message, so there is no Cancel button */
    const Screen *returns_to; /* the dialog that Cancel goes back to; set by confirm */
} Confirmation;
void confirm(Ui *ui, Confirmation confirmation);

/* TO_SAVE asks before replacing a file. TO_PICK chooses where the open dialog will write, and
   TO_CONSULT a file for it to read; both then return to that dialog. */
typedef enum { TO_OPEN, TO_SAVE, TO_PICK, TO_CONSULT } ChooserPurpose;
void choose_file(Ui *ui, const char *title, ChooserPurpose purpose, const char *name,
                 Accept *accept);
/* TO_SAVE, for a file whose format follows from its ending. A name that has none of `endings` gets
   the first. The list must outlive the dialog. */
void choose_file_ending_in(Ui *ui, const char *title, const char *name, const char *const *endings,
                           Accept *accept);
/* The path for a typed name, relative to the folder last seen in the chooser. */
Path chosen_path(const Ui *ui, const char *typed);

#endif
