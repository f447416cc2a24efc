import type { JSX } from 'preact';

const PATHS = {
  swap: 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4',
  clear: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  check: 'M5 13l4 4L19 7',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  translate: 'M3 19 8 5l5 14M5 14h6M15 19v-8m0 2c2-3 6-2 6 1v5M15 7c2-2 4 1 6-1',
  conversation: 'M3 4h12v8H8l-3 3v-3H3zM18 9h3v8h-2v3l-3-3h-5v-2',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0',
  phrases: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  history: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
  listen: 'M3 9h4l5-4v14l-5-4H3zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12',
  slow: 'M3 16c0-9 13-9 13 0zM6 16v3m7-3v3M16 14h2c4 0 4-5 1-5-2 0-2 2-2 3',
  stop: 'M6 6h12v12H6z',
  star: 'm12 3 2.8 6 6.2.8-4.6 4.4L17.6 21 12 17.7 6.4 21l1.2-6.8L3 9.8 9.2 9z',
  inspect: 'M10.5 3a7.5 7.5 0 1 0 .01 0M16 16l5 5M7 10.5l2.5 2.5L14 8',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  show: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15m-4-4 4 4 4-4',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  photo: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5',
  crop: 'M7 2v15h15M2 7h15v15',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
