// A test's results over time, one plot a unit.

import { h, svg } from "./dom.js";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [180, 46, 26, 22, 26];
const LABELLED = 8;

function ticks(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || Math.abs(high) || 1) / 3;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, at) => Number(((first + at) * step).toPrecision(10)));
}

function drawing(label, { points }, marked) {
  const width = Math.min(560, innerWidth - 80);
  const levels = ticks(points.flatMap((point) => point.values));
  const [first, last] = [points[0], points.at(-1)];
  const x = ({ at }) =>
    LEFT + (width - LEFT - RIGHT) * (last.at > first.at ? 0.04 + (0.96 * (at - first.at)) / (last.at - first.at) : 0.5);
  const y = (value) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (value - levels[0])) / (levels.at(-1) - levels[0]);
  const roomy = points.length <= LABELLED && points.every((point, at) => !at || x(point) - x(points[at - 1]) > 30);
  const grid = levels.map((level) => [
    svg("line.grid", { x1: LEFT, x2: width - RIGHT, y1: y(level), y2: y(level) }),
    svg("text", { x: LEFT - 8, y: y(level) + 4, "text-anchor": "end" }, String(level)),
  ]);
  const lines = first.values.map((_, part) => [
    svg("polyline", { points: points.map((point) => `${x(point)},${y(point.values[part])}`).join(" ") }),
    points.map((point) => [
      svg(
        "circle",
        {
          cx: x(point),
          cy: y(point.values[part]),
          r: points.length > 40 ? 2.5 : 4,
          class: marked.includes(point.reference) && "marked",
        },
        svg("title", point.text),
      ),
      (roomy || point === last) &&
        svg(
          "text.figure",
          { x: x(point), y: y(point.values[part]) - 9, "text-anchor": "middle" },
          String(point.values[part]),
        ),
    ]),
  ]);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": `${label}: from ${first.text} to ${last.text}` },
    grid,
    lines,
    svg("text", { x: LEFT, y: HEIGHT - 6 }, first.when.slice(0, 10)),
    svg("text", { x: width - RIGHT, y: HEIGHT - 6, "text-anchor": "end" }, last.when.slice(0, 10)),
  );
}

/** Nothing, unless there is a line to draw. The points in `marked` are filled. */
export function seriesFigure({ label, plots, left_out: leftOut }, marked) {
  const drawn = plots.filter((plot) => plot.points.length > 1);
  const missing = leftOut + plots.length - drawn.length;
  const figures = drawn.map((plot) =>
    h(
      "figure.plot",
      h("figcaption", h("strong", label), plot.unit && ` in ${plot.unit}`, `, ${plot.points.length} results`),
      drawing(label, plot, marked),
    ),
  );
  const remark = `Not plotted: ${missing} with no date, no exact number or another unit, or older than the last 500.`;
  return [figures, drawn.length > 0 && missing > 0 && h("p.muted", remark)];
}
