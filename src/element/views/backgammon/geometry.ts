import { mirror } from '../../../games/backgammon/checkers.js';
import { sideOf } from '../../../games/backgammon/game.js';
import { BAR, OFF, type Side } from '../../../games/backgammon/state.js';
import type { Frame } from '../view.js';

export interface Place {
  x: number;
  y: number;
}

export interface Box extends Place {
  width: number;
  height: number;
}

export const POINT_WIDTH = 60;
export const RADIUS = 28;
export const RIM = 32;
export const FIELD_HEIGHT = 656;
export const HALF_WIDTH = 6 * POINT_WIDTH;
export const BAR_WIDTH = 62;
export const TRAY_WIDTH = 58;
export const TRAY_HEIGHT = 204;
export const SLAB = 13;
export const EDGE = 16;
export const WIDTH = 3 * EDGE + 2 * HALF_WIDTH + BAR_WIDTH + TRAY_WIDTH - 4;
export const HEIGHT = FIELD_HEIGHT + 2 * RIM;
export const MIDDLE = HEIGHT / 2;

const BAR_X = EDGE + HALF_WIDTH + BAR_WIDTH / 2;
const TRAY_X = WIDTH - EDGE + 2 - TRAY_WIDTH / 2;
const HALF_X = [EDGE + HALF_WIDTH / 2, BAR_X + (BAR_WIDTH + HALF_WIDTH) / 2];

/** Taller stacks show their count on the last checker. */
export const stackLimit = (point: number) => (point === BAR ? 3 : 5);

export const geometryOf = (frame: Frame) => new Geometry(sideOf(frame.bottom), frame.mirrored);

/** Where things lie on the board, for one way of sitting at it. */
export class Geometry {
  constructor(
    readonly bottom: Side,
    readonly mirrored: boolean,
  ) {}

  get barX(): number {
    return this.#x(BAR_X);
  }

  get trayX(): number {
    return this.#x(TRAY_X);
  }

  /** The middles of the two halves of the field. */
  get halves(): number[] {
    return HALF_X.map((x) => this.#x(x));
  }

  /** The middle of the half at a side's right hand, where its dice land. */
  rightHand(side: Side): Place {
    const pick = side === this.bottom ? Math.max : Math.min;
    return { x: pick(...this.halves), y: MIDDLE };
  }

  /** The edge from which a point's stack grows, and the way that it grows: 1 is downwards. */
  base(side: Side, point: number): Place & { way: 1 | -1 } {
    const near = side === this.bottom;
    if (point === BAR) return { x: this.barX, y: MIDDLE + (near ? -26 : 26), way: near ? -1 : 1 };
    const seen = near ? point : mirror(point);
    const low = point === OFF ? near : seen <= 12;
    const edge = low ? ({ y: HEIGHT - RIM, way: -1 } as const) : ({ y: RIM, way: 1 } as const);
    if (point === OFF) return { x: this.trayX, ...edge };
    const column = low ? 12 - seen : seen - 13;
    const x = EDGE + (column + 0.5) * POINT_WIDTH + (column >= 6 ? BAR_WIDTH : 0);
    return { x: this.#x(x), ...edge };
  }

  /** The middle of a stack's checker, counted from 0. */
  checker(side: Side, point: number, height: number): Place {
    const { x, y, way } = this.base(side, point);
    if (point === OFF) return { x, y: y + way * (4.5 + (height + 0.5) * SLAB) };
    const level = Math.min(Math.max(height, 0), stackLimit(point) - 1);
    return { x, y: y + way * (RADIUS + 2 + level * (2 * RADIUS + 0.5)) };
  }

  /** What counts as touching a point: all of its column, out to the board's edge. */
  area(side: Side, point: number): Box {
    const { x, way } = this.base(side, point);
    const top = point === BAR ? way < 0 : way > 0;
    const width = point === OFF ? TRAY_WIDTH + EDGE : POINT_WIDTH;
    return { x: x - width / 2, y: top ? 0 : MIDDLE, width, height: MIDDLE };
  }

  /** The side's point at a place. Any part of the bar or of the tray's margin counts. */
  pointAt(side: Side, { x, y }: Place): number | undefined {
    if (y < -RIM || y > HEIGHT + RIM) return undefined;
    for (let point = BAR; point >= OFF; point--) {
      const area = this.area(side, point);
      const inRow = point === BAR || point === OFF || y < MIDDLE === (area.y === 0);
      if (inRow && x >= area.x - 1 && x <= area.x + area.width + 1) return point;
    }
    return undefined;
  }

  cube(owner: Side | null): Place {
    const offset = MIDDLE - RIM - TRAY_HEIGHT - 38;
    const way = owner === this.bottom ? 1 : -1;
    return { x: this.trayX, y: MIDDLE + (owner === null ? 0 : way * offset) };
  }

  /** An offered cube lies in the field, before the side that must answer. */
  offeredCube(receiver: Side): Place {
    return { x: this.rightHand(receiver).x, y: MIDDLE + (receiver === this.bottom ? 34 : -34) };
  }

  #x(x: number): number {
    return this.mirrored ? WIDTH - x : x;
  }
}
