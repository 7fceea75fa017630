/** @import {ChartPanel, Drawing, Series} from '../protocol.js' */
import { el, svg } from '../dom.js';
import { setChildCount, setText } from '../patch.js';

/** Each line has a pattern of its own, so that colour is never the only difference. */
const DASHES = ['none', '7 5', '0.1 4.5', '9 5 0.1 5', '3 5', '14 5', '6 4 0.1 4 0.1 4'];
const whole = new Intl.NumberFormat('en');
const brief = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** @returns {Drawing<ChartPanel>} */
export function create() {
  const [top, bottom] = [el('span', {}), el('span', {})];
  const zero = svg('path', { class: 'chart-zero' });
  const lines = svg('g', {});
  const plot = svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', role: 'img' }, zero, lines);
  const span = el('p', { class: 'chart-span' });
  const legend = el('ul', { class: 'chart-legend' });
  const range = el('div', { class: 'chart-range', 'aria-hidden': 'true' }, top, bottom);
  return {
    element: el('div', { class: 'chart' }, range, plot, span, legend),
    update(panel) {
      const { least, most } = rangeOf(panel.series);
      const steps = Math.max(...panel.series.map((series) => series.values.length)) - 1;
      const height = (/** @type {number} */ value) => (100 * (most - value)) / (most - least);
      setText(top, brief.format(most));
      setText(bottom, brief.format(least));
      setText(span, panel.span);
      zero.setAttribute('d', least < 0 ? `M0 ${height(0)}H100` : '');
      plot.setAttribute('aria-label', [panel.span, ...panel.series.map(describe)].join('. '));
      setChildCount(lines, panel.series.length, () => svg('path', {}));
      setChildCount(legend, panel.series.length, blankKey);
      panel.series.forEach((series, index) => {
        const [sample, name, latest] = legend.children[index].children;
        for (const line of [lines.children[index], sample]) {
          line.setAttribute('class', `chart-line tone-${series.tone}`);
          line.setAttribute('stroke-dasharray', DASHES[index % DASHES.length]);
        }
        lines.children[index].setAttribute('d', path(series.values.map(height), steps));
        const last = series.values.at(-1);
        setText(name, series.name);
        setText(latest, last === undefined ? '–' : whole.format(last));
      });
    },
  };
}

function blankKey() {
  const sample = svg('svg', { viewBox: '0 0 28 8', 'aria-hidden': 'true' }, svg('path', { d: 'M1 4H27' }));
  return el('li', {}, sample, el('span', {}), el('b', {}));
}

/**
 * The range holds zero and ends on round numbers, so that the scale seldom moves while values come in.
 * @param {Series[]} series
 */
function rangeOf(series) {
  const values = series.flatMap((one) => one.values);
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), least < 0 ? 0 : 1);
  return { least: least < 0 ? -roundUp(-least) : 0, most: most > 0 ? roundUp(most) : 0 };
}

/** @param {number} value at least 1 */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 1.5, 2, 3, 4, 6, 8].find((step) => step * power >= value) ?? 10);
}

/**
 * @param {number[]} heights
 * @param {number} steps how many make the full width
 */
function path(heights, steps) {
  if (heights.length === 1) return `M0 ${heights[0]}h2`;
  return heights.map((y, step) => `${step ? 'L' : 'M'}${((100 * step) / steps).toFixed(2)} ${y.toFixed(2)}`).join('');
}

/** @param {Series} series */
function describe({ name, values }) {
  if (values.length === 0) return `${name}: nothing yet`;
  const sorted = values.toSorted((a, b) => a - b);
  return `${name}: from ${values[0]} to ${values.at(-1)}, lowest ${sorted[0]}, highest ${sorted.at(-1)}`;
}
