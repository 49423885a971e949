import type { Catalogue } from '../../../core/project/catalogue.ts';
import type { Correlation } from '../../../core/project/diagram.ts';
import { keyLook } from '../../ui/key-color.ts';
import { ROLES } from '../../ui/role-badge.tsx';
import { DIAGRAM_FONT } from '../import-diagram.ts';
import { badgePlace, type Box } from '../overlays/placement.ts';
import type { Element } from '../services.ts';
import { svgElement } from './svg-element.ts';

const HEIGHT = 20;
const GAP = 4;
const DISTANCE = 10;
const PADDING = 8;
const FONT = `600 11px ${DIAGRAM_FONT.fontFamily}`;

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

/** An element's badges as SVG. On the canvas they are HTML, which a picture cannot hold. */
export function drawBadges(
  element: Element,
  correlations: Correlation[],
  catalogue: Catalogue,
): { box: Box; graphics: SVGElement }[] {
  const place = badgePlace(element);
  const top =
    place.side === 'below' ? place.y + DISTANCE : place.y - DISTANCE - correlations.length * (HEIGHT + GAP) + GAP;
  const middle = element.x + element.width / 2;
  ruler.font = FONT;

  return correlations.map(({ key, mode }, index) => {
    const { name, color } = keyLook(catalogue, key);
    const text = `${ROLES[mode].label} ${name}`;
    const width = Math.ceil(ruler.measureText(text).width) + 2 * PADDING;
    const box = { x: middle - width / 2, y: top + index * (HEIGHT + GAP), width, height: HEIGHT };
    const [ink, tint] = color === 0 ? ['text-secondary', 'sunken'] : [`key-${color}`, `key-${color}-soft`];
    const fill = { initiate: ink, join: tint, match: 'surface', data: 'surface' }[mode];
    const outline = svgElement('rect', {
      ...box,
      rx: fill === 'surface' ? HEIGHT / 2 : 4,
      style: `fill: var(--color-${fill}); stroke: var(--color-${ink}); stroke-dasharray: ${mode === 'data' ? 3 : 0}`,
    });
    const style = `font: ${FONT}; text-anchor: middle; fill: var(--color-${fill === ink ? 'surface' : ink})`;
    return {
      box,
      graphics: svgElement('g', {}, outline, svgElement('text', { x: middle, y: box.y + 14, style }, text)),
    };
  });
}
