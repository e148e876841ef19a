import { type Key, keyNamed } from '@runelog/player';

/** Those that the browser names otherwise. The rest have the same name in small letters. */
const NAMES: Readonly<Record<string, Key>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ' ': 'space',
};

/** Reloading, the full screen, the developer's tools, and moving out of the page. */
const BROWSERS_OWN = /^F(5|6|11|12)$/;

/** The key as the screens name it, or `undefined` for one that is the browser's. */
export function keyOf(event: KeyboardEvent): Key | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey, isComposing } = event;
  const isChord = (ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph');
  if (isChord || isComposing || BROWSERS_OWN.test(key)) {
    return undefined;
  }
  const name = NAMES[key] ?? key;
  const shift = shiftKey && name.length > 1 && name !== 'space' ? 'shift+' : '';
  return keyNamed(shift + name);
}

export interface KeyListener {
  /** Returns whether the key was taken, so that the browser does nothing with it. */
  press(key: Key, target: Element): boolean;
  release(key: Key): void;
}

export function listenToKeys({ press, release }: KeyListener): void {
  /** What each key that is down was when pressed, since Shift may change before it goes up. */
  const down = new Map<string, Key>();
  const letGo = (code: string): void => {
    const key = down.get(code);
    down.delete(code);
    if (key) {
      release(key);
    }
  };
  addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (down.get(event.code) !== key) {
      letGo(event.code);
    }
    if (key && press(key, event.target as Element)) {
      event.preventDefault();
      down.set(event.code, key);
    }
  });
  addEventListener('keyup', ({ code }) => letGo(code));
}
