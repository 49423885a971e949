import { stemOf } from '../../../core/project/paths.ts';
import { download } from '../../storage/download.ts';
import { currentProject } from '../../workspace/edits.ts';
import type { DiagramEditor } from '../diagram-editor.ts';
import { type Picture, pictureOf } from './picture.ts';

const SHARPNESS = 2;
/** What every browser's canvas can hold. */
const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 100_000_000;

async function rasterize({ svg, width, height }: Picture): Promise<Blob> {
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function downloadImage({ file, modeler }: DiagramEditor, type: 'svg' | 'png'): Promise<void> {
  const { catalogue, diagrams } = await currentProject();
  const diagram = diagrams.find((candidate) => candidate.file === file);
  if (!diagram) throw new Error(`${file} cannot be drawn. Repair it first.`);
  const picture = pictureOf(modeler, diagram, catalogue);
  if (type === 'svg') download(`${stemOf(file)}.svg`, picture.svg, 'image/svg+xml');
  else download(`${stemOf(file)}.png`, await rasterize(picture), 'image/png');
}
