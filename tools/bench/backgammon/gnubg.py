# Runs inside GNU Backgammon and answers one JSON question a line, for cubeful money play.
import json
import sys
import time

import gnubg

gnubg.command("set display off")
gnubg.command("set threads 1")
gnubg.command("new game")

for line in sys.stdin:
    question = json.loads(line)
    cube = gnubg.cubeinfo()
    cube.update(cube=question["cube"], cubeowner=question["owner"], move=1, jacoby=0, beavers=0)
    cube["gammonprice"] = ((1.0, 1.0), (1.0, 1.0))
    context = gnubg.evalcontext()
    context.update(plies=question["plies"], cubeful=1, prune=1, noise=0.0)
    board = tuple(tuple(side) for side in question["board"])

    began = time.process_time()
    if "dice" in question:
        answer = gnubg.findbestmove(board, cube, context, tuple(question["dice"]))
    else:
        answer = gnubg.cfevaluate(board, cube, context)[1:4]
    print("ANSWER", json.dumps([answer, 1000 * (time.process_time() - began)]), flush=True)
