// Runs in the page, and lists the text that is cut off, broken mid-word, spills out of its box, or touches other text.
(() => {
  const BOXES = 'vscode-button, button, .card, .day-card, .sheet, .day, dialog';
  const layer = document.querySelector('dialog[open], .sheet') ?? document.body;
  // A dialog is drawn above the page, whatever holds it.
  const ancestorsOf = (element) =>
    element ? [element, ...(element.matches('dialog') ? [] : ancestorsOf(element.parentElement))] : [];
  const blockOf = (element) =>
    ancestorsOf(element).find((each) => getComputedStyle(each).display !== 'inline' && !each.matches('bdi'));
  const isWithin = (inner, outer, from, to) => inner[from] >= outer[from] - 1 && inner[to] <= outer[to] + 1;
  // Text that leaves its own background may be lost on the page's.
  const isPainted = (element) => getComputedStyle(element).backgroundColor !== 'rgba(0, 0, 0, 0)';
  const faults = [];
  const lines = [];

  function addLine(element, name, { left, right, top, height }) {
    // A line's box is taller than its letters.
    const line = {
      name,
      block: blockOf(element),
      left,
      right,
      top: top + height / 4,
      bottom: top + 0.8 * height,
    };
    const backdrop = ancestorsOf(element).slice(0, 2).find(isPainted);
    let isScrolledTo = true;
    for (const ancestor of ancestorsOf(element)) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(ancestor);
      const box = ancestor.getBoundingClientRect();
      if (textOverflow === 'ellipsis' && ancestor.matches('bdi, :has(bdi)'))
        line.right = Math.min(line.right, box.right);
      const [fitsAcross, fitsDown] = [
        isWithin(line, box, 'left', 'right'),
        isWithin(line, box, 'top', 'bottom'),
      ];
      const cuts = (overflow) => overflow === 'hidden' || overflow === 'clip';
      if ((!fitsAcross && overflowX === 'auto') || (!fitsDown && overflowY === 'auto')) isScrolledTo = false;
      if (!isScrolledTo) break;
      if ((!fitsAcross && cuts(overflowX)) || (!fitsDown && cuts(overflowY)))
        faults.push(`“${name}” is cut off`);
      else if (ancestor.matches(BOXES) ? !(fitsAcross && fitsDown) : !fitsAcross && ancestor === backdrop)
        faults.push(`“${name}” spills out of its box`);
    }
    if (!isScrolledTo) return;
    if (!isWithin(line, { left: 0, right: document.documentElement.clientWidth }, 'left', 'right'))
      faults.push(`“${name}” is off the page`);
    // What is stuck in place has its own background, and the rest scrolls under it.
    line.layer = ancestorsOf(element).find((each) => getComputedStyle(each).position === 'sticky');
    lines.push(line);
  }

  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, name] = [node.parentElement, node.data.trim()];
    if (!name || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (
      element.closest('select, textarea') ||
      ancestorsOf(element).some((each) => getComputedStyle(each).clipPath === 'inset(50%)')
    )
      continue;
    const range = new Range();
    range.setStart(node, node.data.indexOf(name));
    range.setEnd(node, range.startOffset + name.length);
    for (const rect of range.getClientRects()) if (rect.width > 0.5) addLine(element, name, rect);
    // Another language may have a word that fits nowhere, and so may a player's name or a code.
    if (document.documentElement.lang !== 'en' || element.closest('bdi, code')) continue;
    for (const { 0: word, index } of node.data.matchAll(/[A-Z]?[a-z]{3,}/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if ([...range.getClientRects()].filter(({ width }) => width > 0.5).length > 1)
        faults.push(`“${word}” is broken in two`);
    }
  }

  // Text that a stylesheet writes has no node to measure.
  for (const element of layer.querySelectorAll('*')) {
    const [, name] = /^"(.+)"$/.exec(getComputedStyle(element, '::before').content) ?? [];
    if (name && isPainted(element) && element.scrollWidth > element.clientWidth + 1)
      faults.push(`“${name}” spills out of its box`);
  }

  for (const [index, one] of lines.entries())
    for (const other of lines.slice(index + 1)) {
      const gap = Math.max(one.left - other.right, other.left - one.right);
      const isLevel = one.top < other.bottom && other.top < one.bottom;
      if (isLevel && one.layer === other.layer && gap < (one.block === other.block ? -1 : 2))
        faults.push(`“${one.name}” runs into “${other.name}”`);
    }
  return [...new Set(faults)];
})();
