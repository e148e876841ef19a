export { overdrawingSwindle as default } from './variants.ts';
