import type { StateMachine } from '../state-machine.js';
import type { Drawing, Evidence } from './drawing.js';
import { findFields } from './fields/find.js';
import { fixedFacts } from './fixed.js';
import { findHeaps } from './heaps.js';
import { FieldDrawing } from './pieces/field-drawing.js';
import { findPile } from './pile.js';
import { findPlot } from './plot.js';
import { kindsOf, sampleGames } from './sample.js';
import { findStacks } from './stacks.js';
import { turnOf } from './turn.js';

/** The first reading that fits a few random games of the sheet. The narrower ones come first. */
export function findDrawing(stateMachine: StateMachine): Drawing | undefined {
  const { program, spelling } = stateMachine;
  const sample = sampleGames(program);
  const evidence: Evidence = {
    program,
    sample,
    kinds: kindsOf(sample),
    fixed: fixedFacts(program),
    turnAt: (facts, role) =>
      turnOf(
        stateMachine,
        facts.map((fact) => spelling.print(fact)),
        role,
      ),
  };
  const narrow = findPile(evidence) ?? findHeaps(evidence) ?? findStacks(evidence);
  if (narrow) return narrow;
  const fields = findFields(evidence);
  return fields ? new FieldDrawing(fields, evidence) : findPlot(evidence);
}
