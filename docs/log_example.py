"""Alpha-beta on nested lists, with the lines that `plyscope check` reads."""
import json
import math
from typing import Union

Tree = Union[float, list["Tree"]]


def search(node: Tree, path: list[int], alpha: float, beta: float, maximising: bool) -> float:
    print(json.dumps({"event": "start", "path": path, "alpha": alpha, "beta": beta}))
    if isinstance(node, list):
        value = -math.inf if maximising else math.inf
        for number, child in enumerate(node, 1):
            score = search(child, path + [number], alpha, beta, not maximising)
            if maximising:
                value = max(value, score)
                alpha = max(alpha, value)
            else:
                value = min(value, score)
                beta = min(beta, value)
            if alpha >= beta:
                break
    else:
        value = node
    print(json.dumps({"event": "end", "path": path, "value": value}))
    return value


search([[7, 12], [-5, -10], [20, -2]], [], -math.inf, math.inf, True)
