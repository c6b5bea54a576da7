// Measures text without laying the page out.
const FONT_SIZE = 100;

let ruler: CanvasRenderingContext2D | undefined;

function makeRuler(): CanvasRenderingContext2D {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.font = `600 ${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  return context;
}

/** The width in ems of bold text in the page's font, whose digits are all as wide as a zero. */
export function boldWidthOf(text: string): number {
  return (ruler ??= makeRuler()).measureText(text.replace(/\d/g, '0')).width / FONT_SIZE;
}
