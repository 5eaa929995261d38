/* Komi as records write it. */
#ifndef PLYSCOPE_GAMES_GO_KOMI_H
#define PLYSCOPE_GAMES_GO_KOMI_H

/* NAN if it is none. */
double read_komi(const char *text);

#endif
