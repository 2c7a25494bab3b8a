import type { Position } from '../model.js';

/** The scores that follow from best play, and in how many steps. */
export interface Proof {
  scores: number[];
  distance: number;
}

export const NOBODY = -1;
export const SEVERAL = -2;

/**
 * A position in the search. It keeps the statistics of its own actions, each seat's apart, so that
 * a child may be shared with other parents or dropped.
 */
export class TreeNode {
  visits = 0;
  /** For each seat's actions in turn: the visits, and the sum of that seat's scores. */
  stats: number[] | undefined;
  /** By the number of the joint action. */
  children: (TreeNode | undefined)[] | undefined;
  /** By role, the mean of all that was backed up through it. */
  estimate: number[] | undefined;
  private samples = 0;
  proof: Proof | undefined;
  /** The best proof among its children: the least that the chooser can be sure of. */
  floor: Proof | undefined;
  /** The one seat that has a choice, or `NOBODY`, or `SEVERAL` (which chance counts as). */
  readonly chooser: number = NOBODY;
  /** The last descent that passed through; a second pass is a repetition. */
  descent = 0;

  constructor(readonly position: Position) {
    const { choices, scores } = position;
    this.proof = scores && { scores, distance: 0 };
    for (let seat = 0; seat < choices.length; seat++) {
      if (choices[seat] < 2) continue;
      this.chooser = this.chooser === NOBODY && seat < choices.length - 1 ? seat : SEVERAL;
    }
  }

  /** Roughly the bytes that it takes. */
  get weight(): number {
    const { key, choices } = this.position;
    return 480 + 2 * key.length + 24 * this.offsetOf(choices.length);
  }

  /** The number of the seat's first action among those of all seats. */
  offsetOf(seat: number): number {
    let offset = 0;
    for (let before = 0; before < seat; before++) offset += this.position.choices[before];
    return offset;
  }

  /** Makes room for the statistics and the children, which most leaves never need. */
  open(): number[] {
    const { choices } = this.position;
    this.children ??= this.chooser >= 0 ? new Array(choices[this.chooser]) : [];
    return (this.stats ??= new Array(2 * this.offsetOf(choices.length - 1)).fill(0));
  }

  learn(scores: number[]): void {
    this.samples++;
    const estimate = (this.estimate ??= [...scores]);
    for (let seat = 0; seat < estimate.length; seat++) {
      estimate[seat] += (scores[seat] - estimate[seat]) / this.samples;
    }
  }

  meanOf(seat: number, pick: number): number {
    const at = 2 * (this.offsetOf(seat) + pick);
    return this.stats![at + 1] / this.stats![at];
  }

  jointOf(picks: number[]): number {
    let joint = 0;
    for (let seat = 0; seat < picks.length; seat++) {
      joint = joint * (this.position.choices[seat] || 1) + picks[seat];
    }
    return joint;
  }
}
