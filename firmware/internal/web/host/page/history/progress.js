// A person's progress as a line chart, with the same figures as a table for whoever cannot see it.

/** @import { Stretch } from "../records.js" */
import { make, setPressed, styled } from "../dom.js";
import { button } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { formatDuration, formatNumber, locale, phrase } from "../words.js";
import { formatDay } from "./lists.js";

/** @typedef {{when: string, value: number}} Point */

/**
 * @typedef {object} Measure
 * @property {string} name the ID of its phrase
 * @property {string} caption the same
 * @property {(stretch: Stretch, soFar: {games: number, wins: number}) => number | undefined} of
 * @property {(value: number) => string} format
 * @property {number} step the chart's lowest and highest line are multiples of it
 */

/** @type {Measure[]} */
const measures = [
  { name: "history.speed", caption: "history.speed-is", of: (stretch) => stretch.typical_us, format: formatDuration, step: 100_000 },
  {
    name: "history.fives", caption: "history.fives-is", of: (stretch) => stretch.fives / stretch.games,
    format: (fives) => formatNumber(Math.round(10 * fives) / 10), step: 2,
  },
  {
    name: "history.wins", caption: "history.wins-is", of: (_, soFar) => soFar.wins / soFar.games,
    format: (share) => new Intl.NumberFormat(locale(), { style: "percent" }).format(share), step: 0.5,
  },
];

/** The drawing's size, and the edges of the area that the line may use. */
const frame = { width: 288, height: 150, left: 58, right: 280, top: 12, bottom: 122 };

/**
 * @param {Stretch[]} stretches
 * @param {Measure} measure
 * @returns {Point[]}
 */
function pointsOf(stretches, measure) {
  const soFar = { games: 0, wins: 0 };
  return stretches.flatMap((stretch) => {
    soFar.games += stretch.games;
    soFar.wins += stretch.wins;
    const value = measure.of(stretch, soFar);
    const when = stretch.ended ? formatDay(stretch.ended) : phrase("history.game", { number: soFar.games });
    return value === undefined ? [] : [{ when, value }];
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Point[]} points at least two
 * @param {Measure} measure
 */
function lineChart(points, { name, format, step }) {
  const values = points.map((point) => point.value);
  const lowest = step * Math.floor(Math.min(...values) / step);
  const highest = Math.max(step * Math.ceil(Math.max(...values) / step), lowest + step);
  const x = (/** @type {number} */ index) => frame.left + ((frame.right - frame.left) * index) / (points.length - 1);
  const y = (/** @type {number} */ value) => frame.bottom - ((frame.bottom - frame.top) * (value - lowest)) / (highest - lowest);
  const first = points[0];
  const last = points[points.length - 1];
  const scale = [lowest, (lowest + highest) / 2, highest].flatMap((value) => [
    shape("line", { x1: frame.left, x2: frame.right, y1: y(value), y2: y(value) }),
    shape("text", { x: frame.left - 8, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ]);
  const summary = phrase("history.chart", { measure: phrase(name), first: format(first.value), last: format(last.value) });
  return shape("svg", { viewBox: `0 0 ${frame.width} ${frame.height}`, role: "img", "aria-label": summary },
    ...scale,
    shape("text", { x: frame.left, y: frame.height - 6 }, first.when),
    shape("text", { x: frame.right, y: frame.height - 6, "text-anchor": "end" }, last.when),
    shape("polyline", { points: values.map((value, index) => `${x(index)},${y(value)}`).join(" ") }),
    ...values.map((value, index) => shape("circle", { cx: x(index), cy: y(value), r: 3 })),
  );
}

/**
 * @param {Point[]} points
 * @param {Measure} measure
 */
function figures(points, { name, format }) {
  const heading = make("tr", make("th", phrase("history.until")), make("th", phrase(name)));
  const rows = points.map(({ when, value }) => make("tr", make("td", when), make("td", format(value))));
  return make("details", make("summary", phrase("history.as-table")), make("table", heading, ...rows));
}

/** @param {Stretch[]} stretches */
export function progressChart(stretches) {
  const usable = measures.filter((measure) => pointsOf(stretches, measure).length > 1);
  if (usable.length === 0) return hint(phrase("history.too-few"));
  const drawing = make("div");
  const choices = usable.map((measure) => button("measure", () => show(measure), phrase(measure.name)));

  /** @param {Measure} measure */
  function show(measure) {
    const points = pointsOf(stretches, measure);
    choices.forEach((choice, index) => setPressed(choice, usable[index] === measure));
    drawing.replaceChildren(lineChart(points, measure), make("small", phrase(measure.caption)), figures(points, measure));
  }

  show(usable[0]);
  return styled("div.progress", styled("div.line", ...choices), drawing);
}
