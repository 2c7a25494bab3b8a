// Small rulesheets with secrets, whose right play is known.

/** A prize is behind one of three doors. The host opens another, and the guest picks again. */
export const THREE_DOORS = `
(role guest) (role random) (door a) (door b) (door c)
(init (phase pick))
(<= (legal guest (pick ?d)) (true (phase pick)) (door ?d))
(<= (legal random (hide ?d)) (true (phase pick)) (door ?d))
(<= (legal guest noop) (true (phase show)))
(<= (legal random (show ?d)) (true (phase show)) (door ?d) (not (true (prize ?d))) (not (true (picked ?d))))
(<= (legal guest (take ?d)) (true (phase take)) (door ?d) (not (true (shown ?d))))
(<= (legal random noop) (true (phase take)))
(<= (sees guest (empty ?d)) (does random (show ?d)))
(<= (next (phase show)) (true (phase pick)))
(<= (next (phase take)) (true (phase show)))
(<= (next (phase over)) (true (phase take)))
(<= (next (picked ?d)) (or (does guest (pick ?d)) (true (picked ?d))))
(<= (next (prize ?d)) (or (does random (hide ?d)) (true (prize ?d))))
(<= (next (shown ?d)) (does random (show ?d)))
(<= (next won) (does guest (take ?d)) (true (prize ?d)))
(<= terminal (true (phase over)))
(<= (goal guest 100) (true won))
(<= (goal guest 0) (not (true won)))
(goal random 0)`;

/** One role hides under one of three cups, and the other has two tries. */
export const HIDE_AND_SEEK = `
(role hider) (role seeker) (cup ruby) (cup jade) (cup onyx)
(init (round 0)) (succ 0 1) (succ 1 2) (succ 2 3)
(<= (legal hider (hide ?c)) (true (round 0)) (cup ?c))
(<= (legal hider noop) (not (true (round 0))))
(<= (legal seeker noop) (true (round 0)))
(<= (legal seeker (lift ?c)) (not (true (round 0))) (cup ?c))
(<= (sees hider (lifted ?c)) (does seeker (lift ?c)))
(<= (next (under ?c)) (or (does hider (hide ?c)) (true (under ?c))))
(<= (next (round ?n)) (true (round ?m)) (succ ?m ?n))
(<= (next found) (does seeker (lift ?c)) (true (under ?c)))
(<= terminal (or (true found) (true (round 3))))
(<= (goal seeker 100) (true found)) (<= (goal seeker 0) (not (true found)))
(<= (goal hider 0) (true found)) (<= (goal hider 100) (not (true found)))`;
