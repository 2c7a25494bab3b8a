// What the rules and the drawing of Battleship share.
export const ROLES = ['blue', 'red'];
export const SIZE = 8;
export const FLEET = [4, 3, 3, 2];
export const FIELDS = [...Array(SIZE * SIZE).keys()];
export const NAMES = FIELDS.map(
  (field) => 'abcdefgh'[field % SIZE] + (Math.floor(field / SIZE) + 1),
);

/** For each ship of the fleet, every way that it can lie: `c2 across`, and its fields. */
export const BERTHS = FLEET.map((length) =>
  FIELDS.flatMap((bow) => {
    const lying = (way, step) => ({
      action: `${NAMES[bow]} ${way}`,
      fields: Array.from({ length }, (_, at) => bow + at * step),
    });
    const across = (bow % SIZE) + length <= SIZE ? [lying('across', 1)] : [];
    return bow + (length - 1) * SIZE < SIZE * SIZE ? [...across, lying('down', SIZE)] : across;
  }),
);

// A sea has its `ships`, each a list of fields, and `marks`: a letter for each field, by what hit it.
export const [WATER, MISS, HIT] = '.ox';
export const isSunk = (ship, marks) => ship.every((field) => marks[field] === HIT);
