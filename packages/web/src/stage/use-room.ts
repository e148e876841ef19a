import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from './layout.ts';

function roomIn({ clientWidth, clientHeight }: Element): Room {
  const ratio = devicePixelRatio;
  const pixels = (length: number): number => Math.max(1, Math.floor(length * ratio));
  return { width: pixels(clientWidth), height: pixels(clientHeight), ratio };
}

/** An element's size in device pixels, which a zoom or another monitor changes too. */
export function useRoom(element: RefObject<HTMLElement | null>): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const measure = (): void => setRoom(roomIn(box));
    const observer = new ResizeObserver(measure);
    const density = matchMedia(`(resolution: ${room?.ratio ?? devicePixelRatio}dppx)`);
    observer.observe(box);
    density.addEventListener('change', measure);
    measure();
    return () => {
      observer.disconnect();
      density.removeEventListener('change', measure);
    };
  }, [element, room?.ratio]);
  return room;
}
