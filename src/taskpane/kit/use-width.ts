import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/** A ref for an element, and its width in pixels: `first` until it is measured. A hidden one keeps the width that it had. */
export function useWidth<Measured extends HTMLElement = HTMLDivElement>(first = 300): [RefObject<Measured>, number] {
  const ref = useRef<Measured>(null);
  const [width, setWidth] = useState(first);
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
