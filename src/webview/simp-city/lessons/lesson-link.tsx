// The way from a rule to the lesson that teaches it.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import { sender } from '../../shell/host';

/** `topic` is a building's code, a twist's ID, or a kind of terrain. `name` tells the links apart for a screen reader. */
export function LessonLink({ topic, name }: { topic: string; name: string }): VNode {
  return (
    <button
      type="button"
      class="link"
      aria-label={t`Lesson: ${name}`}
      onClick={sender({ type: 'lesson', id: topic })}
    >
      {t`Lesson`}
    </button>
  );
}
