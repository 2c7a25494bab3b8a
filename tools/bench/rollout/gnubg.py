# Runs inside GNU Backgammon and rolls out the decision of one JSON question a line: a cube
# action, or the two best plays.
import json
import sys
import time

import gnubg

for command in [
    "set beavers 0",
    "set threads 1",
    "set player 0 human",
    "set automatic roll off",
    "set confirm new off",
    "set rollout cubeful on",
    "set rollout varredn on",
    "set rollout quasirandom on",
    "set rollout chequerplay plies 0",
    "set rollout cubedecision plies 0",
]:
    gnubg.command(command)

for line in sys.stdin:
    question = json.loads(line)
    gnubg.command("set gnubgid " + question["id"])
    gnubg.command("set rollout trials %d" % question["trials"])
    gnubg.command("set rollout seed %d" % question["seed"])
    kind = question["kind"]
    gnubg.command("hint 2")
    gnubg.command("cmark %s set rollout %s" % (kind, "1 2" if kind == "move" else ""))
    gnubg.command("clear cache")
    began = time.process_time()
    gnubg.command("analyse rollout " + kind)
    seconds = time.process_time() - began
    print("\nRESULT", flush=True)
    gnubg.command("hint 2")
    print("\nSECONDS", seconds, flush=True)
