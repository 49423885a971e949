import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import type { Catalogue } from '../../../core/project/catalogue.ts';
import type { Diagram } from '../../../core/project/diagram.ts';
import { correlationsIn } from '../overlays/annotations.ts';
import type { Box } from '../overlays/placement.ts';
import type { BpmnModeler } from '../services.ts';
import { drawBadges } from './badges.ts';
import { svgElement } from './svg-element.ts';

const MARGIN = 16;
/** Labels were wrapped for this font, so the picture takes it along. */
const FONT_FACE = `@font-face { font-family: "Inter Variable"; font-weight: 100 900; src: url(${font}); }`;

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

function frameAround(boxes: Box[]): Box {
  const x = Math.floor(Math.min(...boxes.map((box) => box.x))) - MARGIN;
  const y = Math.floor(Math.min(...boxes.map((box) => box.y))) - MARGIN;
  const right = Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))) + MARGIN;
  const bottom = Math.ceil(Math.max(...boxes.map((box) => box.y + box.height))) + MARGIN;
  return { x, y, width: right - x, height: bottom - y };
}

/** Other programs do not know the theme's variables, and a picture is mostly put on white. */
function applyLightColors(svg: SVGElement): void {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.colorScheme = 'light';
  const colors = new Map<string, string>();
  const resolve = (variable: string): string => {
    probe.style.color = variable;
    return getComputedStyle(probe).color;
  };
  for (const styled of svg.querySelectorAll('[style]')) {
    const style = styled.getAttribute('style')!;
    styled.setAttribute(
      'style',
      style.replaceAll(/var\(--[\w-]+\)/g, (variable) => colors.getOrInsertComputed(variable, resolve)),
    );
  }
  probe.remove();
}

/** What the canvas shows, whole and with its badges, as an SVG file that stands alone. */
export function pictureOf(modeler: BpmnModeler, diagram: Diagram, catalogue: Catalogue): Picture {
  const canvas = modeler.get('canvas');
  const layer = canvas.getActiveLayer() as unknown as SVGGraphicsElement;
  const drawing = layer.cloneNode(true) as SVGElement;
  for (const aid of drawing.querySelectorAll('.djs-hit, .djs-outline')) aid.remove();
  const badges = [...correlationsIn(diagram)].flatMap(([id, correlations]) => {
    const element = modeler.get('elementRegistry').get(id);
    const isShown = element && !element.hidden && canvas.findRoot(element) === canvas.getRootElement();
    return isShown ? drawBadges(element, correlations, catalogue) : [];
  });

  const frame = frameAround([layer.getBBox(), ...badges.map(({ box }) => box)]);
  const { x, y, width, height } = frame;
  const svg = svgElement(
    'svg',
    { width, height, viewBox: `${x} ${y} ${width} ${height}` },
    svgElement('title', {}, diagram.file),
    svgElement('style', {}, FONT_FACE),
    canvas.getContainer().querySelector(':scope > svg > defs')?.cloneNode(true) ?? '',
    svgElement('rect', { ...frame, fill: 'white' }),
    drawing,
    ...badges.map(({ graphics }) => graphics),
  );
  applyLightColors(svg);
  return { svg: new XMLSerializer().serializeToString(svg), width, height };
}
