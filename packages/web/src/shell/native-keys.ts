import { type Display, isAccept, type Key } from '@runelog/player';

const LEAVING_A_FIELD = ['enter', 'escape', 'up', 'down', 'tab', 'shift+tab'];
const SCROLLING = ['space', 'pageup', 'pagedown', 'home', 'end', 'up', 'down'];

/** Whether the focused element should have a key to itself: to type, to scroll, or to move on. */
export function isForElement(key: Key, target: Element, { dialog, page }: Display): boolean {
  const isTab = key.endsWith('tab');
  if (target.matches('.bar :focus-visible')) {
    return isTab || isAccept(key);
  }
  if (page && !dialog) {
    return isTab || SCROLLING.includes(key);
  }
  // Tab goes down a list, and from its last row on to the buttons below.
  if (key === 'tab' && dialog?.selected === (dialog?.rows.length ?? 0) - 1) {
    return true;
  }
  return target.matches('input') && !LEAVING_A_FIELD.includes(key);
}
