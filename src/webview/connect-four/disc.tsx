// A disc. Each colour has a mark of its own, so that none is told by colour alone.
import type { VNode } from 'preact';
import type { Colour } from '../../engine/connect-four/options';

const LOOKS: Record<Colour, { face: string; ink: string; mark: string }> = {
  Red: { face: '#e8503f', ink: '#8f1d14', mark: 'M50 32a18 18 0 1 0 .01 0zM50 41a9 9 0 1 1-.01 0z' },
  Yellow: {
    face: '#f8cb45',
    ink: '#96690a',
    mark: 'M50 28l6.2 14.5 15.7 1.4-11.9 10.4 3.5 15.4L50 61.6l-13.5 8.1L40 54.3 28.1 43.9l15.7-1.4z',
  },
  Green: { face: '#55c878', ink: '#15612f', mark: 'M50 30l19 33H31z' },
  Violet: { face: '#c79bf2', ink: '#5d2f91', mark: 'M50 29l19 21-19 21-19-21z' },
};

/** Drawn on a square of 100 by 100. */
export function Disc({ colour, class: look = 'inline-disc' }: { colour: Colour; class?: string }): VNode {
  const { face, ink, mark } = LOOKS[colour];
  return (
    <svg class={look} viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="43" fill={face} />
      <path
        d="M15 42a36 36 0 0 1 27-27"
        fill="none"
        stroke="#fff"
        stroke-opacity="0.45"
        stroke-width="3.5"
        stroke-linecap="round"
      />
      <circle cx="50" cy="50" r="31" fill="none" stroke={ink} stroke-opacity="0.3" stroke-width="3" />
      <path d={mark} fill={ink} fill-rule="evenodd" />
    </svg>
  );
}
