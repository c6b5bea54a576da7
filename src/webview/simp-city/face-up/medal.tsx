// The medal for reaching a best city.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import './face-up.css';

/** It takes the size of the text. */
export function Medal(): VNode {
  return (
    <svg class="medal" viewBox="0 0 16 16" role="img" aria-label={t`Medal`}>
      <path d="M2.6 0h3.6L9 5.5H5.4z" fill="#3f8fd8" />
      <path d="M13.4 0H9.8L7 5.5h3.6z" fill="#d9564a" />
      <circle cx="8" cy="10.3" r="5.2" fill="#f2bd35" stroke="#9a6a08" stroke-width="0.9" />
      <path d="M8 7.2l.9 2 2.1.2-1.6 1.4.5 2.2L8 11.9 6.1 13l.5-2.2L5 9.4l2.1-.2z" fill="#9a6a08" />
    </svg>
  );
}
