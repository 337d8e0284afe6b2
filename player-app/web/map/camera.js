/** Which part of the map is shown, how large, and which way up. */
export class Camera {
  /** @type {Point} */
  centre = [0, 0];
  /** Pixels to the km. */
  scale = 10;
  /** From north to the top of the screen, clockwise. */
  degrees = 0;
  width = 1;
  height = 1;

  /** @param {Point} point @returns {Point} */
  toScreen(point) {
    const [x, y] = turned([point[0] - this.centre[0], point[1] - this.centre[1]], this.degrees);
    return [this.width / 2 + x * this.scale, this.height / 2 - y * this.scale];
  }

  /** @param {Point} pixel @returns {Point} */
  toMap(pixel) {
    const [x, y] = turned(
      [(pixel[0] - this.width / 2) / this.scale, (this.height / 2 - pixel[1]) / this.scale],
      -this.degrees,
    );
    return [this.centre[0] + x, this.centre[1] + y];
  }

  /** @param {Point} pixel @param {number} margin */
  shows([x, y], margin) {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** Zooms, and brings what was at one pixel to another. @param {Point} from @param {Point} to @param {number} factor */
  drag(from, to, factor) {
    const held = this.toMap(from);
    this.scale = Math.min(1500, Math.max(1, this.scale * factor));
    const now = this.toMap(to);
    this.centre = [this.centre[0] + held[0] - now[0], this.centre[1] + held[1] - now[1]];
  }

  /** North up. @param {Point[]} points @param {number} margin In km. */
  frame(points, margin) {
    const [low, high] = boxOf(points);
    this.look({
      centre: [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2],
      degrees: 0,
      width: high[0] - low[0] + 2 * margin,
      depth: high[1] - low[1] + 2 * margin,
    });
  }

  /** @param {Frame} frame */
  look({ centre, degrees, width, depth }) {
    this.centre = centre;
    this.degrees = degrees;
    this.scale = Math.max(1, Math.min((this.width - 70) / width, (this.height - 40) / depth));
    this.centre = this.toMap([this.width / 2 + 18, this.height / 2]); // Clear of the buttons.
  }
}

/** Anticlockwise. @param {Point} point @param {number} degrees @returns {Point} */
export function turned([x, y], degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** @param {Point[]} points @returns {[Point, Point]} */
export function boxOf(points) {
  /** @param {(one: number, other: number) => number} pick @returns {Point} */
  const corner = (pick) =>
    points.reduce(([x, y], point) => [pick(x, point[0]), pick(y, point[1])], points[0] ?? [0, 0]);
  return [corner(Math.min), corner(Math.max)];
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @param {Spot} spot @returns {Point} */
export const pointOf = (spot) => [spot.x, spot.y];

/** @template Item @param {Item[]} items @param {(item: Item) => Point} at @param {Point} point @returns {Item | undefined} */
export function nearest(items, at, point) {
  return items.reduce((best, item) => (distance(at(item), point) < distance(at(best), point) ? item : best), items[0]);
}
