// Keeps a double click from doing two things.

/** The second click counts only on the button that took the first, where it means "again". */
export function ignoreDoubleClicks(): void {
  let firstButton: Element | null = null;
  const filter = (event: MouseEvent): void => {
    const button = (event.target as Element).closest(
      'vscode-button, vscode-checkbox, vscode-dropdown, vscode-text-field',
    );
    if (event.detail <= 1) firstButton = button;
    else if (!button || button !== firstButton) event.stopPropagation();
  };
  window.addEventListener('click', filter, true);
}
