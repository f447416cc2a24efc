import { Store } from './shared/store.ts';

export const SCREENS = ['translate', 'conversation', 'camera', 'phrases', 'history'] as const;
export type Screen = (typeof SCREENS)[number];

const current = (): Screen => SCREENS.find((screen) => location.hash === `#${screen}`) ?? 'translate';

/** The screen is the URL's fragment, so links and Back work with no server. */
export const route = new Store({ screen: current() });
addEventListener('hashchange', () => route.change({ screen: current() }));

export function goTo(screen: Screen): void {
  location.hash = screen;
}
