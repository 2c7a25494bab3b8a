import { mirror } from '../../../games/backgammon/checkers.js';
import { BAR, OFF, sideOf, type Side } from '../../../games/backgammon/state.js';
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
const TRAY_HEIGHT = 204;
export const SLAB = 13;
const EDGE = 16;
const WIDTH = 3 * EDGE + 2 * HALF_WIDTH + BAR_WIDTH + TRAY_WIDTH - 4;
const HEIGHT = FIELD_HEIGHT + 2 * RIM;
export const MIDDLE = HEIGHT / 2;

/** On a phone held upright, the trays and the cube lie in a strip above the board and one below. */
const STRIP = 64;
const WIDE: Box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const UPRIGHT: Box = {
  x: EDGE / 2,
  y: -STRIP,
  width: EDGE + 2 * HALF_WIDTH + BAR_WIDTH,
  height: HEIGHT + 2 * STRIP,
};

const BAR_X = EDGE + HALF_WIDTH + BAR_WIDTH / 2;
const TRAY_X = WIDTH - EDGE + 2 - TRAY_WIDTH / 2;
const HALF_X = [EDGE + HALF_WIDTH / 2, BAR_X + (BAR_WIDTH + HALF_WIDTH) / 2];

/** Taller stacks show their count on the last checker. */
export const stackLimit = (point: number) => (point === BAR ? 3 : 5);

export const geometryOf = ({ bottom, mirrored, portrait }: Frame) =>
  new Geometry(sideOf(bottom), mirrored, portrait);

/** Where things lie on the board, for one way of sitting at it. */
export class Geometry {
  constructor(
    readonly bottom: Side,
    readonly mirrored: boolean,
    readonly upright = false,
  ) {}

  /** The whole board. */
  get frame(): Box {
    return this.upright ? UPRIGHT : WIDE;
  }

  get viewBox(): string {
    return Object.values(this.frame).join(' ');
  }

  get barX(): number {
    return this.#x(BAR_X);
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
    const low = seen <= 12;
    const edge = low ? ({ y: HEIGHT - RIM, way: -1 } as const) : ({ y: RIM, way: 1 } as const);
    const column = low ? 12 - seen : seen - 13;
    const x = EDGE + (column + 0.5) * POINT_WIDTH + (column >= 6 ? BAR_WIDTH : 0);
    return { x: this.#x(x), ...edge };
  }

  /** Where a side's borne-off checkers lie. */
  tray(side: Side): Box {
    const near = side === this.bottom;
    if (this.upright)
      return around({ x: this.halves[1], y: this.#strip(side) }, TRAY_HEIGHT, TRAY_WIDTH - 4);
    const y = MIDDLE + ((near ? 1 : -1) * (FIELD_HEIGHT - TRAY_HEIGHT)) / 2;
    return around({ x: this.#x(TRAY_X), y }, TRAY_WIDTH, TRAY_HEIGHT);
  }

  /** The middle of a stack's checker, counted from 0. */
  checker(side: Side, point: number, height: number): Place {
    if (point === OFF) return this.#slab(side, height);
    const { x, y, way } = this.base(side, point);
    const level = Math.min(Math.max(height, 0), stackLimit(point) - 1);
    return { x, y: y + way * (RADIUS + 2 + level * (2 * RADIUS + 0.5)) };
  }

  /** What counts as touching a point: all of its column, out to the board's edge. */
  area(side: Side, point: number): Box {
    if (point === OFF) {
      if (this.upright)
        return around({ x: this.halves[1], y: this.#strip(side) }, HALF_WIDTH, STRIP);
      const y = (side === this.bottom ? 1.5 : 0.5) * MIDDLE;
      return around({ x: this.#x(TRAY_X), y }, TRAY_WIDTH + EDGE, MIDDLE);
    }
    const { x, way } = this.base(side, point);
    const top = point === BAR ? way < 0 : way > 0;
    return around({ x, y: (top ? 0.5 : 1.5) * MIDDLE }, POINT_WIDTH, MIDDLE);
  }

  /** The side's point at a place. Any part of the bar or of the tray's margin counts. */
  pointAt(side: Side, { x, y }: Place): number | undefined {
    if (this.upright && (side === this.bottom ? y > HEIGHT : y < 0)) return OFF;
    if (y < -RIM || y > HEIGHT + RIM) return undefined;
    for (let point = BAR; point >= (this.upright ? 1 : OFF); point--) {
      const area = this.area(side, point);
      const inRow = point === BAR || point === OFF || y < MIDDLE === (area.y === 0);
      if (inRow && x >= area.x - 1 && x <= area.x + area.width + 1) return point;
    }
    return undefined;
  }

  cube(owner: Side | null): Place {
    if (this.upright && owner === null) return { x: this.barX, y: MIDDLE };
    if (this.upright) return { x: this.halves[0], y: this.#strip(owner!) };
    const offset = MIDDLE - RIM - TRAY_HEIGHT - 38;
    const way = owner === this.bottom ? 1 : -1;
    return { x: this.#x(TRAY_X), y: MIDDLE + (owner === null ? 0 : way * offset) };
  }

  /** An offered cube lies in the field, before the side that must answer. */
  offeredCube(receiver: Side): Place {
    return { x: this.rightHand(receiver).x, y: MIDDLE + (receiver === this.bottom ? 34 : -34) };
  }

  /** A tray fills from its outer end. */
  #slab(side: Side, height: number): Place {
    const { x, y, width, height: length } = this.tray(side);
    const fromMiddle = TRAY_HEIGHT / 2 - 4.5 - (height + 0.5) * SLAB;
    const [across, down] = this.upright
      ? [this.mirrored ? -fromMiddle : fromMiddle, 0]
      : [0, side === this.bottom ? fromMiddle : -fromMiddle];
    return { x: x + width / 2 + across, y: y + length / 2 + down };
  }

  #strip(side: Side): number {
    return side === this.bottom ? HEIGHT + STRIP / 2 - 3 : 3 - STRIP / 2;
  }

  #x(x: number): number {
    return this.mirrored ? 2 * this.frame.x + this.frame.width - x : x;
  }
}

export function around({ x, y }: Place, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
