#include "plyscope/game/connect4.h"
#include "plyscope/game/go.h"
#include "plyscope/game/othello.h"
#include "plyscope/game/tictactoe.h"
#include "plyscope/game/typed_tree.h"
#include "plyscope/game/xiangqi.h"

const Rules *const ALL_RULES[] = {&TICTACTOE, &TYPED_TREE, &CONNECT4, &OTHELLO,
                                  &XIANGQI,   &GO,         NULL};

const Rules *rules_named(const char *name, Error *error) {
    const char *names[COUNT_OF(ALL_RULES)] = {0};
    for (size_t i = 0; ALL_RULES[i]; i++)
        names[i] = ALL_RULES[i]->name;
    const int found = name_index(names, name);
    if (found < 0)
        error_set(error, FAULT_INPUT, "there is no game “%s”; choose %s", name,
                  name_list(names).text);
    return found < 0 ? NULL : ALL_RULES[found];
}
