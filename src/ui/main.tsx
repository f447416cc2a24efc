import { render } from 'preact';
import './shared/theme.css';
import './shared/controls.css';
import './app.css';
import { SHARED } from '../offline/messages.ts';
import { App } from './app.tsx';
import { takePastedPhoto } from './camera/chosen-photo.ts';
import { startEngine } from './engine/engine.ts';
import { goTo } from './routes.ts';
import { watchReadiness } from './status/readiness.ts';
import { locale } from './strings/index.ts';

startEngine();
watchReadiness();
document.documentElement.lang = locale;
render(<App />, document.body);
if (location.hash === `#${SHARED}`) import('./share/receive.ts').then(({ receiveShared }) => receiveShared());
addEventListener('paste', (event) => takePastedPhoto(event) && goTo('camera'));
