// The player's operating system and editor, which decide the chords.

export const IS_MAC = navigator.userAgent.includes('Mac');

/** Whether the editor is Cursor. The host writes the editor's URI scheme on the page. */
export const isCursor = (): boolean => document.documentElement.dataset.editor === 'cursor';
