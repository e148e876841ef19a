import type { Art, Image, Tile } from '@runelog/core';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { css, LookContext } from '../look.ts';
import { Paints } from './paints.ts';
import { penWith, sizeOf } from './raster.ts';

/** The most, in CSS pixels. */
const ICON_HEIGHT = 24;
const ICON_SCALE = 2;
const ART_WIDTH = 196;
const ART_SCALE = 8;

interface PixelsProps {
  readonly image: Image;
  /** The most CSS pixels for each of its own. It takes a whole number of device pixels. */
  readonly scale: number;
  readonly kind: string;
  readonly label: string;
}

function Pixels({ image, scale, kind, label }: PixelsProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = useContext(LookContext);
  const pixels = Paints.of(look).pixels(image);
  const side = Math.max(1, Math.floor(scale * look.pixelRatio)) / look.pixelRatio;
  const style = { width: `${pixels.width * side}px`, height: `${pixels.height * side}px` };
  // `drawImage` would make the browser work out the styles of a canvas that has just been added.
  useLayoutEffect(() => {
    penWith(pixels, canvas.current as HTMLCanvasElement);
  }, [pixels]);
  return <canvas ref={canvas} class={kind} style={style} role="img" aria-label={label} />;
}

export function Icon({ tile: { image, glyph, colour } }: { tile: Tile }): JSX.Element {
  if (!image) {
    return (
      <span class="glyph" style={{ color: css(colour) }}>
        {glyph}
      </span>
    );
  }
  const scale = Math.min(ICON_SCALE, ICON_HEIGHT / image.pixels.length);
  return <Pixels image={image} scale={scale} kind="icon" label={glyph} />;
}

export function ArtView({ art }: { art: Art }): JSX.Element {
  const image = art.fine && sizeOf(art.fine).width <= ART_WIDTH ? art.fine : art;
  const scale = Math.min(ART_SCALE, ART_WIDTH / sizeOf(image).width);
  return <Pixels image={image} scale={scale} kind="art" label="A picture" />;
}
