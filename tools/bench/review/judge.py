# Runs inside GNU Backgammon: analyses the match in $MATCH at its default two plies, on one thread.
import json
import os
import time

import gnubg

path = os.environ["MATCH"]
for command in ["set threads 1", "set jacoby off", "set analysis threshold verybad 0.08"]:
    gnubg.command(command)
gnubg.command('%s "%s"' % ("load match" if path.endswith(".sgf") else "import mat", path))

began = time.process_time()
gnubg.command("analyse match")
seconds = time.process_time() - began

match = gnubg.match(analysis=1, boards=0, statistics=1)


def pr(stats):
    # For moves "error-skill" is a total, but for the cube it is a mean.
    kinds = [key for key in stats["cube"] if key.startswith("err-") and key.endswith("-skill")]
    loss = stats["moves"]["error-skill"] + sum(stats["cube"][kind] for kind in kinds)
    return 500 * loss / max(stats["moves"]["unforced-moves"] + stats["cube"]["close-cube"], 1)


def errors(number, game):
    """Each error over 0.08, as GAME:ACTION:KIND, with the game's actions counted from 0."""
    actions = [it for it in game["game"] if it["action"] in ("move", "double", "take", "drop")]
    for index, action in enumerate(actions):
        marks = {**action, **action.get("analysis", {})}
        if marks.get("skill") == "very bad":
            yield "%d:%d:%s" % (number, index, action["action"])
        if marks.get("cube-skill") == "very bad":
            yield "%d:%d:%s" % (number, index, "roll" if action["action"] == "move" else action["action"])


print("RESULT", json.dumps({
    "seconds": seconds,
    "pr": [pr(match["stats"][side]) for side in "XO"],
    "errors": sorted({it for number, game in enumerate(match["games"], 1) for it in errors(number, game)}),
}))
