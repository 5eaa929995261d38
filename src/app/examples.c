#include "plyscope/app/examples.h"

#include "plyscope/app/document.h"
#include "plyscope/text/language.h"

const Example EXAMPLES[] = {
    {"tree", MESSAGE("A first cutoff"),
     MESSAGE("Once MAX is sure of 7, one leaf of −5 is enough to dismiss a move."),
     "[[7, 12], [-5, -10], [20, -2]]", ""},
    {"tree", MESSAGE("A deep cutoff"),
     MESSAGE("A bound set at the root cuts three levels further down."),
     "[[6, 8], [[[4, 9], [7, 11]], [[12, 10], [3, 5]]]]", ""},
    {"tree", MESSAGE("A tie"),
     MESSAGE("α equals β here. Cut when α > β, in Options, and the 2 is searched too."),
     "[[5, 8], [5, 2], [9, 4]]", ""},
    {"tree", MESSAGE("Best order"),
     MESSAGE("With the best move always first, 5 of the 9 leaves are enough."),
     "[[7, 8, 9], [4, 5, 6], [1, 2, 3]]", ""},
    {"tree", MESSAGE("Worst order"), MESSAGE("The same tree, mirrored: nothing at all is pruned."),
     "[[3, 2, 1], [6, 5, 4], [9, 8, 7]]", ""},
    {"tree", MESSAGE("Chance"),
     MESSAGE("The gamble's best prize is larger, but its average is not."),
     "max(safe = min(4, 6), gamble = chance(1/4: min(10, 12), 3/4: min(1, 5)))", ""},
    {"tree", MESSAGE("A re-search"),
     MESSAGE("NegaScout's probe finds that the second move is better, and must look again."),
     "[[3, 5], [8, 6], [2, 9]]", "algo=negascout"},
    {"tree", MESSAGE("Closing in"),
     MESSAGE("MTD(f) finds the value by asking only yes-or-no questions."),
     "[[[2, 6], [9, 1]], [[3, 4], [8, 7]]]", "algo=mtdf"},
    {"tictactoe", MESSAGE("The empty board"), MESSAGE("The whole game: a draw, in 18,297 nodes."),
     "", ""},
    {"tictactoe", MESSAGE("Three moves left"), MESSAGE("Small enough to see every node at once."),
     "XOX.O.OX.", "algo=minimax"},
    {"tictactoe", MESSAGE("A fork"),
     MESSAGE("Move 7 makes two threats at once, so O loses whatever it replies."), "X.O.O...X",
     "eval=quick"},
    {"tictactoe", MESSAGE("Looking two moves ahead"),
     MESSAGE("Counting open lines is enough to prefer the centre."), "", "depth=2"},
    {"tictactoe", MESSAGE("Sampling"),
     MESSAGE("MCTS finds the only safe reply to a corner, the centre, by random games alone."),
     "X........", "algo=mcts iterations=2000"},
    {"connect4", MESSAGE("The opening"),
     MESSAGE("Five moves ahead, the heuristic already likes the centre."), "", ""},
    {"connect4", MESSAGE("An open three"),
     MESSAGE("Red makes three in a row with both ends free, and Yellow cannot block both."), "",
     "moves=4455 depth=3 order=heuristic"},
    {"connect4", MESSAGE("The horizon"),
     MESSAGE("At depth 1 Yellow sees no danger. Raise the depth to 2, and it blocks."), "",
     "moves=71727 depth=1"},
    {"othello", MESSAGE("The opening"),
     MESSAGE("The four first moves are mirror images, so they score alike."), "", ""},
    {"othello", MESSAGE("Greed"),
     MESSAGE("Counting discs favours big flips. Try the other evaluations, in Options."), "",
     "moves=f5d6c3d3c4f4f6f3e6e7 eval=discs depth=2"},
    {"othello", MESSAGE("A forced pass"),
     MESSAGE("Black has no move and must pass, which uses up a level."), "",
     "moves=d3c3b3b2f5a3a1c1 depth=3"},
    {"xiangqi", MESSAGE("The opening"),
     MESSAGE("With 44 moves to choose from, trying captures first saves much."), "",
     "order=heuristic"},
    {"xiangqi", MESSAGE("The horizon"),
     MESSAGE("At depth 1 a cannon takes a horse. At depth 2 the search sees the recapture."), "",
     "depth=1"},
    {"xiangqi", MESSAGE("Mate in two"),
     MESSAGE("Two chariots finish the game, and the quickest mate scores most."),
     "4k4/9/9/8p/9/9/9/R8/1R7/3K5 w", "depth=3 order=heuristic"},
    {"go", MESSAGE("Sampling on 5×5"),
     MESSAGE("With no evaluation at all, the playouts are drawn to the centre."), "",
     "algo=mcts iterations=5000"},
    {"go", MESSAGE("A capture"),
     MESSAGE("The liberties heuristic takes the stone that has one liberty left."),
     "...../..X../.XO../..X../...O. b", "depth=2"},
    {"go", MESSAGE("Ko"),
     MESSAGE("Black has just taken at C3, so White may not take back at once."),
     "...../.XO../XO.O./.XO../..... b", "moves=C3 depth=2"},
    {"go", MESSAGE("Why not alpha-beta?"),
     MESSAGE("On 19×19, two moves ahead is already 130,683 positions."), "",
     "board=19 depth=2 algo=minimax"},
};

const size_t EXAMPLE_COUNT = COUNT_OF(EXAMPLES);

bool app_open_example(App *app, const Example *example, Error *error) {
    Options options;
    options_start(&options);
    bool good = options_set(&options, "game", example->game, error) &&
                options_set_all(&options, example->options, error);
    if (good && same_text(example->game, "tree"))
        good = (options.setup.tree = tree_read(example->start, NULL, error)) != NULL;
    else
        copy_text(options.setup.position, sizeof options.setup.position, example->start);
    good = good && app_open_options(app, &options, error);
    tree_release(options.setup.tree);
    if (good)
        app->lesson = example->lesson;
    return good;
}
