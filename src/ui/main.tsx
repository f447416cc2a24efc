import { render } from 'preact';
import { App } from './app.tsx';
import { locale } from './shared/strings.ts';
import './shared/theme.css';

document.documentElement.lang = locale;
render(<App />, document.body);
