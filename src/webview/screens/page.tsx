// The heading and body that every screen has.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
import { keepFocus } from '../shell/focus';
import { send } from '../shell/host';
import './screens.css';

interface PageProps {
  /** Names what is on show. When it changes, focus starts afresh. */
  readonly scene: string;
  readonly title: ComponentChildren;
  /** At the heading's right. By default, a way back. */
  readonly corner?: ComponentChildren;
  readonly class?: string;
  /** Classes for the shell, which also lays out the heading and the message line. */
  readonly shellClass?: string;
  readonly style?: Record<string, number>;
  readonly children: ComponentChildren;
}

/** A screen. The shell places the message line between its two parts. */
export function Page({
  scene,
  title,
  corner = <BackButton />,
  shellClass = '',
  children,
  ...look
}: PageProps): VNode {
  useLayoutEffect(keepFocus, [scene]);
  return (
    <>
      <ShellClass value={shellClass} />
      <header>
        <h1>{title}</h1>
        {corner}
      </header>
      <main {...look} data-scene={scene}>
        {children}
      </main>
    </>
  );
}

/** It comes first, so that the layout is in place before any other effect measures it. */
function ShellClass({ value }: { value: string }): null {
  useLayoutEffect(() => document.getElementById('root')?.setAttribute('class', `shell ${value}`), [value]);
  return null;
}

/** Escape's button. It takes focus on a page with nothing better. */
export function BackButton({
  isHome,
  onPress = () => send({ type: 'back' }),
}: {
  isHome?: boolean;
  onPress?(): void;
}): VNode {
  return (
    <Button hotkey="Escape" look="quiet" isHome={isHome} onPress={onPress}>
      {t`Back`}
    </Button>
  );
}
