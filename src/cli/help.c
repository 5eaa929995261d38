#include "commands.h"

const char *const HELP[] = {
    "plyscope shows a class how game-tree search works, one frame at a time.\n"
    "\n"
    "Usage:\n"
    "  plyscope [FILE] [search options] [--frame N] [--size WxH]   open the viewer\n"
    "  plyscope solve  [FILE] [search options] [--json]            value, best line, counts\n"
    "  plyscope trace  [FILE] [search options] [--format jsonl|csv|text] [-o PATH]\n"
    "  plyscope export [FILE] [search options] --frames SPEC -o PATH\n"
    "                  [--size 1920x1080] [--view full|tree] [--whole]\n"
    "  plyscope perft  --game G --depth N [--position P] [--moves M]\n"
    "\n"
    "FILE is a typed tree; - is standard input.\n",

    "\nSearch options (the default first):\n"
    "  --game tictactoe|tree\n"
    "  --tree TEXT            a typed tree, in place of FILE\n"
    "  --position P           the start, such as XO./.X./..O\n"
    "  --moves M              moves from there, split by spaces or commas\n"
    "  --algo alphabeta|minimax|negamax|negascout|mtdf|expectiminimax\n"
    "  --depth N|end          how far to look\n"
    "  --eval NAME            tictactoe: outcome, quick, lines\n"
    "  --returns best|bound|clamped   fail-soft; α at MAX and β at MIN; fail-hard\n"
    "  --strict               cut at α > β, not at α ≥ β\n"
    "  --order natural|reverse|heuristic|random|best|worst\n"
    "  --table  --symmetry  --deepen  transposition table; shared by mirror images;\n"
    "                         iterative deepening\n"
    "  --root max|min  --levels max,min,min  --branching 3,2,2   typed trees\n"
    "  --first x|o            tic-tac-toe; whoever moves first is MAX\n"
    "  --seed N               for all that is random (1)\n"
    "  --max-frames N         refuse a longer recording (20,000,000)\n"
    "Also: --theme light|dark|print, --help, --version\n",

    "\n--frames is a comma list of N, A-B, last, all, cutoffs and node:1/5 (node: is the root).\n"
    "PATH ends in .png; any other PATH is a folder of PNGs.\n"
    "Exit status: 0 done, 2 bad input or usage, 3 the system failed.\n"
    "\nExamples:\n"
    "  plyscope                                  alpha-beta from the empty board; F1 lists the "
    "keys\n"
    "  plyscope --moves 5,1,9 --algo minimax\n"
    "  plyscope --tree '[[7,12],[-5,-10],[20,-2]]'\n"
    "  plyscope solve --position XO./.X./..O --json\n"
    "  plyscope export --frames 95-99 -o slides\n",
    NULL,
};
