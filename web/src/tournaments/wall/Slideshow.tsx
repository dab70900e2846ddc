/** Shows slides in turn, cut to the room that it has. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../text";

const SLIDE_MS = 10_000;

/** In ems, since the type grows with the screen. */
export interface Room {
  width: number;
  height: number;
}

export interface Slide {
  title: string;
  /** Which part of a long list this is. */
  part?: string;
  draw(): ComponentChildren;
}

export function Slideshow({ slidesFor }: { slidesFor(room: Room): Slide[] }) {
  const [stage, room] = useRoom();
  const slides = room ? slidesFor(room) : [];
  const [turns, setTurns] = useState(0);
  const index = turns < slides.length ? turns : 0;
  useEffect(() => {
    const timer = setTimeout(() => setTurns(index + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [index, slides.length > 1]);
  const slide = slides[index];
  return (
    <div class="slideshow">
      <div class="slide-head">
        {slide && <h2>{slide.title}</h2>}
        <p class="clipped">{slide?.part}</p>
        {slides.length > 1 && <p>{t("wall.page", { page: index + 1, pages: slides.length })}</p>}
      </div>
      <div ref={stage} class="slide">
        {slide?.draw()}
      </div>
    </div>
  );
}

function useRoom() {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setRoom({ width: element.clientWidth / em, height: element.clientHeight / em });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [stage, room] as const;
}
